import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { type Reply, startModel } from "../../e2e/hosts/model.ts";
import { examples } from "../../lib/draft/examples.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { answerDraft } from "./draft.ts";

const [{ prompt, text: onboarding }] = examples;
const authorized = { authorization: "Bearer the-token" };

beforeEach(() => {
  vi.stubEnv("GANTRY_TOKEN", "the-token");
  for (const name of ["LLM_PROVIDER", "LLM_MODEL", "LLM_API_KEY", "LLM_BASE_URL"]) vi.stubEnv(name, "");
});
afterEach(() => void vi.unstubAllEnvs());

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
  expect(events.map((event) => event.stage ?? event.type)).toEqual(["search", "model", "check", "project"]);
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
  { given: {}, status: 400, want: "`prompt` must be text" },
  { given: { prompt: " \n" }, status: 400, want: "`prompt` is empty" },
  { given: { prompt, project: 3 }, status: 400, want: "`project` must be" },
  { given: { prompt, project: "name: a\nname: [" }, status: 400, want: "Line " },
  { given: { prompt: "a".repeat(10_001) }, status: 413, want: "10,000 characters" },
  { given: { prompt, project: `name: ${"a".repeat(100_000)}` }, status: 413, want: "100,000 characters" },
  { given: " ".repeat(6_000_000), status: 413, want: "5 MB" },
])("answers $status with $want", async ({ given, status, want }) => {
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
