import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { type Reply, startModel } from "../../e2e/hosts/model.ts";
import { examples } from "../../lib/draft/examples.ts";
import { invitingAnywhere, ONBOARDING_OUTLINE } from "../../lib/draft/testing/replies.ts";
import { draftCommand } from "./draft.ts";

const [{ prompt, text: onboarding }] = examples;

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

async function setUp(...replies: Reply[]) {
  const cache = mkdtempSync(join(tmpdir(), "gantry-test-"));
  const model = await startModel(replies);
  onTestFinished(() => {
    model.close();
    rmSync(cache, { recursive: true });
  });
  for (const [name, value] of Object.entries({ ...model.env, GANTRY_CACHE: cache })) vi.stubEnv(name, value);
  const printed = [];
  for (const name of ["log", "error"] as const)
    vi.spyOn(console, name).mockImplementation((line) => printed.push(line));
  const file = join(cache, "gantry.yaml");
  async function run(...args: string[]) {
    const code = await draftCommand([...args, "--out", file]);
    return { code, said: printed.splice(0).join("\n"), written: existsSync(file) && readFileSync(file, "utf8") };
  }
  return { run, requests: model.requests, cache };
}

test("a draft that fails halfway goes on from its selection, with a swap and more words", async () => {
  const swapped = invitingAnywhere(onboarding);
  const { run, requests } = await setUp(ONBOARDING_OUTLINE, { status: 401, body: {} }, swapped);
  const failed = await run(prompt);
  expect(failed).toMatchObject({ code: 1, written: false });
  expect(failed.said).toMatch(/users\.info: Gives the user's id.*tokens.*LLM_API_KEY.*--from-last-selection/s);

  await expect(run("--from-last-selection", "--swap", "me=me")).rejects.toThrow("OLD is one of: users.info");
  await expect(run("--from-last-selection", "--swap", "users.info=users.inof")).rejects.toThrow("Did you mean");
  const resumed = await run("--from-last-selection", "Be brief.", "--swap", "groups.invite=anyRoom.invite");
  expect(resumed).toMatchObject({ code: 0, written: expect.stringContaining(swapped.trim()) });
  expect(requests).toHaveLength(3);
  expect(requests[2].body.messages[1].content).toContain(`${prompt}\nBe brief.`);
});

test.each([
  { saved: undefined, want: "No selection is saved" },
  { saved: "{", want: "last-selection.json cannot be read" },
  { saved: '\uFEFF{"version": 2}\r\n', want: "another version" },
])("a selection that is $saved is refused", async ({ saved, want }) => {
  const { run, cache } = await setUp();
  if (saved) writeFileSync(join(cache, "last-selection.json"), saved);
  await expect(run("--from-last-selection")).rejects.toThrow(want);
});

test("a cache that cannot be written costs no draft", async () => {
  const { run, cache } = await setUp(onboarding);
  writeFileSync(join(cache, "file"), "");
  vi.stubEnv("GANTRY_CACHE", join(cache, "file"));
  expect(await run(prompt)).toMatchObject({ code: 0, said: expect.stringContaining("Check GANTRY_CACHE") });
});

test.each([
  { given: '{"cannot": "It brews nothing."}', want: /cannot be done.*It brews nothing/ },
  { given: '{"question": "Which CRM?"}', want: /asks: Which CRM\?/ },
  {
    given: onboarding.replace("Id: users.info", "Id: users.inof"),
    want: /onboard_user.*draft:\d+:\d+: error.*no file/s,
  },
])("writes no file, and says $want", async ({ given, want }) => {
  const { run } = await setUp(given);
  expect(await run(prompt)).toEqual({ code: 1, written: false, said: expect.stringMatching(want) });
});
