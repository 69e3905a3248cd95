import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { POST as answerDraft } from "../../app/api/draft/route.ts";
import { completion, type Reply, startModel } from "../../e2e/hosts/model.ts";
import { examples } from "../../lib/draft/examples.ts";
import { STAGES } from "../../lib/draft/stages.ts";
import { ONBOARDING_OUTLINE } from "../../lib/draft/testing/replies.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { readSelection } from "../last-selection.ts";

const [{ prompt, text: onboarding }] = examples;
const authorized = { authorization: "Bearer the-token" };
const ownKey = { provider: "openai", model: "some-model", key: "visitors-key-77" };

beforeEach(() => {
  const cache = mkdtempSync(join(tmpdir(), "gantry-test-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  vi.stubEnv("GANTRY_CACHE", cache);
  vi.stubEnv("GANTRY_TOKEN", "the-token");
  for (const name of ["LLM_PROVIDER", "LLM_MODEL", "LLM_API_KEY", "LLM_BASE_URL"]) vi.stubEnv(name, "");
});
afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks());

async function withModel(...replies: Reply[]) {
  const model = await startModel(replies);
  onTestFinished(model.close);
  for (const [name, value] of Object.entries(model.env)) vi.stubEnv(name, value);
  return model;
}

async function post(body: unknown, headers = {}, signal?: AbortSignal) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return answerDraft(new Request("http://127.0.0.1/api/draft", { method: "POST", body: text, headers, signal }));
}

async function eventsOf(response: Response) {
  expect([response.status, response.headers.get("content-type")]).toEqual([200, "application/x-ndjson"]);
  const lines = (await response.text()).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

test("streams the stages and then the project", async () => {
  await withModel(onboarding);
  const events = await eventsOf(await post({ prompt }, authorized));
  expect(events.filter(({ artifact }) => artifact).map(({ stage }) => stage)).toEqual(STAGES);
  expect(events.at(-1).type).toBe("project");
  expect(readSelection()).toMatchObject({ prompt });
});

test("goes on from a selection", async () => {
  const { requests } = await withModel(ONBOARDING_OUTLINE, onboarding);
  const { artifact: selection } = (await eventsOf(await post({ prompt }, authorized))).at(-2);
  expect((await eventsOf(await post({ prompt, selection }, authorized))).at(-1).type).toBe("project");
  expect(requests).toHaveLength(3);
});

test("a hosted Gantry keeps no selection", async () => {
  await withModel(onboarding);
  vi.stubEnv("GANTRY_HOST", "0.0.0.0");
  expect((await eventsOf(await post({ prompt }, authorized))).at(-1).type).toBe("project");
  expect(readSelection()).toMatch(/^No selection/);
});

test.each([{ GANTRY_HOST: "0.0.0.0" }, { GANTRY_ORIGIN: "https://gantry.example" }])(
  "gemini-cli drafts for nobody with %j",
  async (hosting) => {
    const env = { ...hosting, LLM_PROVIDER: "gemini-cli", LLM_MODEL: "flash", PATH: "" };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const response = await post({ prompt }, authorized);
    expect([response.status, await response.text()]).toEqual([403, expect.stringContaining("this Gantry is hosted")]);
  },
);

test.each([
  { provider: "google", host: "generativelanguage.googleapis.com" },
  { provider: "openai", host: "api.openai.com" },
  { provider: "anthropic", host: "api.anthropic.com" },
])("a visitor's key needs no token, and goes to $host alone", async ({ provider, host }) => {
  const operators = await withModel(onboarding);
  // Nothing leaves the process: this stands in for the network.
  const fetch = vi.fn(async () => Response.json({ error: { message: `Bad key ${ownKey.key}` } }, { status: 401 }));
  vi.stubGlobal("fetch", fetch);
  const logs = (["log", "info", "warn", "error"] as const).map((name) => vi.spyOn(console, name));
  const events = await eventsOf(await post({ prompt, ownKey: { ...ownKey, provider } }));

  expect(events.at(-1).message).toBe("The model's provider refused the key (401). Check your own key.");
  expect(fetch.mock.calls.map(([url]) => new URL(url).host)).toEqual([host]);
  const [[url, { headers, body }]] = fetch.mock.calls;
  expect(JSON.stringify(headers)).toContain(ownKey.key);
  expect(url + body + JSON.stringify(events)).not.toContain(ownKey.key);
  expect(JSON.stringify(fetch.mock.calls)).not.toContain(operators.env.LLM_API_KEY);
  expect([operators.requests, logs.flatMap(({ mock }) => mock.calls)]).toEqual([[], []]);
});

test("a visitor's key drafts a project that does not hold it, and no selection is kept", async () => {
  const reply = onboarding.replace("Greet them", `Greet with ${ownKey.key}`);
  vi.stubGlobal("fetch", async () => Response.json(completion(reply)));
  const events = await eventsOf(await post({ prompt, ownKey }));
  expect(events.at(-1).type).toBe("project");
  expect(JSON.stringify(events)).not.toContain(ownKey.key);
  expect(readSelection()).toMatch(/^No selection/);
});

test.each([onboarding, parseProject(onboarding).value])(
  "takes the project to change as text or JSON",
  async (project) => {
    const { requests } = await withModel(onboarding.replace("Welcome, ", "Hello, "));
    const events = await eventsOf(await post({ prompt: "Say hello instead", project }, authorized));
    expect(requests[0].body.messages[1].content).toContain("Welcome, ");
    expect(events.at(-1).text).toContain("Hello, ");
  },
);

test("without a model it needs no token, and gives a search result", async () => {
  expect((await eventsOf(await post({ prompt }))).at(-1).type).toBe("search-result");
  expect((await post({ prompt }, { origin: "https://other.example" })).status).toBe(403);
});

test.each([
  { given: {}, status: 401, want: "gantry serve" },
  { given: { authorization: "Bearer wrong" }, status: 401, want: "gantry serve" },
  { given: { ...authorized, origin: "https://other.example" }, status: 403, want: "GANTRY_ORIGIN" },
])("spends nothing for $given", async ({ given, status, want }) => {
  const { requests } = await withModel(onboarding);
  const response = await post({ prompt }, given);
  expect([response.status, requests]).toEqual([status, []]);
  expect(await response.text()).toContain(want);
});

test.each([
  { given: "{", status: 400, want: "not JSON" },
  { given: [], status: 400, want: "must be a JSON object" },
  { given: { prompt, projcet: "" }, status: 400, want: "projcet" },
  { given: { prompt, ownKey: { ...ownKey, baseUrl: "http://127.0.0.1:1" } }, status: 400, want: "Only the operator" },
  { given: { prompt, ownKey: { ...ownKey, provider: "gemini-cli" } }, status: 400, want: "google, openai, anthropic." },
  { given: { prompt, ownKey: { ...ownKey, model: "../files" } }, status: 400, want: "not a model's name" },
  { given: { prompt, ownKey: { ...ownKey, key: " " } }, status: 400, want: "not a key" },
  { given: { prompt, selection: { version: 2 } }, status: 400, want: "`selection.version`: It is from another" },
  { given: {}, status: 400, want: "`prompt` must be text" },
  { given: { prompt: " \n" }, status: 400, want: "`prompt` is empty" },
  { given: { prompt, project: 3 }, status: 400, want: "`project` must be" },
  { given: { prompt, project: "name: a\nname: [" }, status: 400, want: "Line " },
  { given: { prompt: "a".repeat(10_001) }, status: 413, want: "10,000 characters" },
  { given: { prompt, project: `name: ${"a".repeat(100_000)}` }, status: 413, want: "100,000 characters" },
  { given: " ".repeat(6_000_000), status: 413, want: "5 MB" },
])("answers $status with $want", async ({ given, status, want }) => {
  vi.stubGlobal("fetch", () => expect.unreachable("A refused request asks no model."));
  const response = await post(given);
  expect(response.status).toBe(status);
  expect((await response.json()).problems[0].message).toContain(want);
});

test("a half-set model is refused by name", async () => {
  vi.stubEnv("LLM_PROVIDER", "google");
  const response = await post({ prompt }, authorized);
  expect(response.status).toBe(503);
  expect(await response.text()).toContain("LLM_MODEL is not set");
});

test("a refused key is explained, and not shown", async () => {
  const { env } = await withModel({ status: 401, body: { error: { message: "Bad key: scripted-key" } } });
  const { type, message } = (await eventsOf(await post({ prompt }, authorized))).at(-1);
  expect([type, message.includes("LLM_API_KEY"), message.includes(env.LLM_API_KEY)]).toEqual(["error", true, false]);
});

test.each(["the request aborts", "the reader cancels"])("the model call stops when %s", async (how) => {
  const { requests } = await withModel(null);
  const controller = new AbortController();
  const response = await post({ prompt }, authorized, how === "the request aborts" ? controller.signal : undefined);
  const piping = how === "the reader cancels" ? { signal: controller.signal } : {};
  const reading = response.body.pipeTo(new WritableStream(), piping).catch(() => {});
  await vi.waitUntil(() => requests.length > 0, 20_000);
  controller.abort();
  await Promise.all([reading, requests[0].closed]);
  expect(requests).toHaveLength(1);
});
