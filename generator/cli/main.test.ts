import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startModel } from "../../e2e/hosts/model.ts";
import { version } from "../../package.json";
import { startWorkspace } from "../runtime/testing/workspace.ts";
import { flow, onboarding, projectText, say } from "../testing/projects.ts";
import { contentsOf, dotEnv, scratch } from "../testing/scratch.ts";
import { gantry, run } from "../testing/spawn.ts";

const withProject = (text: string, more = {}) => scratch({ "gantry.yaml": text, ...more });

const MISTYPED = `format: 1
name: demo
workflows:
  - name: greet
    description: Greets.
    steps:
      - id: post
        type: api_call
        operationId: chat.postMesage
`;

beforeAll(async () => {
  const { code, err } = await run(process.execPath, ["scripts/build.mjs"]);
  expect(code, err).toBe(0);
});

test("--version and --help", async () => {
  expect(await gantry(["--version"])).toEqual({ code: 0, out: `${version}\n`, err: "" });
  expect((await gantry(["--help"])).out).toContain("gantry generate [FILE] [--out DIR]");
  expect((await gantry(["run", "--help"])).out).toMatch(/^Usage: gantry run /);
});

test.each([
  { given: ["constructor"], want: 'There is no command "constructor"' },
  { given: ["check", "--jsno"], want: "--jsno" },
  { given: ["check", "a", "b"], want: 'Unexpected argument "b"' },
  { given: ["generate", "--out="], want: "--out needs a value" },
  { given: ["search"], want: "Say what to look for" },
  { given: ["search", "x", "--limit", "0"], want: "--limit must be a whole number" },
  { given: ["--port", "http"], want: "--port must be a whole number" },
  { given: ["run"], want: "Name the workflow" },
  { given: ["run", "nothing"], want: 'no workflow "nothing". It has onboard_user' },
  { given: ["run", "onboard_user", "--args", "[]"], want: "--args must be a JSON object" },
  { given: ["draft", "a job"], want: "gantry.yaml exists" },
])("$given is bad usage", async ({ given, want }) => {
  const { code, out, err } = await gantry(given, withProject(onboarding));
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err).toContain(want);
  expect(err).not.toMatch(/^\s+at /m);
});

describe.each([["check"], ["generate"], ["run", "greet"]])("%s", (...args) => {
  test.each([
    { name: "a mistake", given: MISTYPED, want: /^gantry\.yaml:9:9: error: .*\n.*chat\.postMessage/s },
    { name: "broken YAML", given: "format: 1\nname: a: b\n", want: /^gantry\.yaml:2:\d+: error: / },
  ])("names the place of $name, and writes nothing", async ({ given, want }) => {
    const cwd = withProject(given);
    expect(await gantry(args, cwd)).toMatchObject({ code: 1, err: expect.stringMatching(want) });
    expect(readdirSync(cwd)).toEqual(["gantry.yaml"]);
  });
});

test.each([
  { name: "a good project", given: { "gantry.yaml": onboarding }, want: [] },
  { name: "a mistake", given: { "gantry.yaml": MISTYPED }, want: [/postMesage/] },
  { name: "no file", given: {}, want: [/no such file/] },
])("check --json prints only JSON for $name", async ({ given, want }) => {
  const { code, out } = await gantry(["check", "--json"], scratch(given as Record<string, string>));
  const problems = want.map((message) => ({ severity: "error", message: expect.stringMatching(message) }));
  expect({ code, ...JSON.parse(out) }).toMatchObject({ code: want.length, ok: want.length === 0, problems });
});

test("generate writes beside FILE, leaves FILE alone, and can be run again", async () => {
  const saved = `\uFEFF${onboarding.replaceAll("\n", "\r\n")}`;
  const cwd = scratch({ "job/gantry.yaml": saved });
  for (const _ of [1, 2])
    expect(await gantry(["generate", "job/gantry.yaml"], cwd)).toMatchObject({ code: 0, err: "" });
  expect(existsSync(join(cwd, "job/mcp-server/src/server.ts"))).toBe(true);
  expect(contentsOf(cwd)["job/gantry.yaml"]).toBe(saved);
});

test.each([
  { out: ".", want: "README.md was not written by Gantry" },
  { out: "README.md", want: "not a directory" },
])("generate --out $out explains what is in the way", async ({ out, want }) => {
  const cwd = withProject(onboarding, { "README.md": "mine" });
  const { code, err } = await gantry(["generate", "--out", out], cwd);
  expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining(want) });
  expect(err).not.toMatch(/^\s+at /m);
  expect(contentsOf(cwd)).toEqual({ "gantry.yaml": onboarding, "README.md": "mine" });
});

test("search lists hits, as text or JSON", async () => {
  expect((await gantry(["search", "chat.postMessage"])).out).toMatch(/^Operations\n {2}chat\.postMessage +\w/);
  expect(
    JSON.parse((await gantry(["search", "post a message", "--limit", "2", "--json"])).out).operations,
  ).toHaveLength(2);
});

test("draft with no model shows a search result, and writes nothing", async () => {
  const cwd = scratch();
  const { code, out, err } = await gantry(["draft", "welcome each new user"], cwd);
  expect({ code, files: readdirSync(cwd) }).toEqual({ code: 1, files: [] });
  expect(out).toMatch(/The nearest example.*Operations/s);
  expect(err).toMatch(/No model is configured.*LLM_PROVIDER/s);
});

test.each([
  { name: "a project", reply: onboarding, code: 0, files: ["job/gantry.yaml"] },
  { name: "a refusal", reply: { status: 401, body: { error: { message: "No." } } }, code: 1, files: [] },
])("draft, when the model gives $name, writes $files", async ({ name: _, reply, ...want }) => {
  const model = await startModel([reply]);
  onTestFinished(model.close);
  const cwd = scratch();
  const { code, out, err } = await gantry(["draft", "welcome new users", "--out", "job/gantry.yaml"], cwd, model.env);
  expect({ code, files: Object.keys(contentsOf(cwd)) }).toEqual(want);
  expect(out + err).toContain(code === 0 ? "Wrote job/gantry.yaml" : "LLM_API_KEY");
});

test.each([
  ["draft", "greet people", "--out", "new.yaml"],
  ["run", "onboard_user", "--live"],
])("%s names what a half-set model lacks", async (...args) => {
  const { code, err } = await gantry(args, withProject(onboarding), { LLM_PROVIDER: "google" });
  expect({ code, err }).toEqual({ code: 1, err: expect.stringMatching(/^LLM_MODEL is not set.*\n$/) });
});

test("a practice run shows each step, then the result", async () => {
  const { code, out } = await gantry(["run", "onboard_user", "--args", '{"username": "ann"}'], withProject(onboarding));
  expect(code).toBe(0);
  expect(out).toMatch(/ok +person .*skipped invite_buddy.*ok +post_checklist .*"room": "onboarding-ann"/s);
});

test("a practice run says which results it made up", async () => {
  const project = projectText([flow("count", [{ id: "all", type: "api_call", operationId: "statistics" }])]);
  expect((await gantry(["run", "count"], withProject(project))).out).toContain(
    "Only a live run really does statistics.",
  );
});

describe("a live run", () => {
  const confirm = { id: "confirm", type: "elicitation", message: "Sure?", dependsOn: ["first"] };
  const project = projectText([
    flow("greet", [say("first", "{{1 + 1}} greetings")]),
    flow("asks", [say("first"), confirm, say("second", "Bye", { dependsOn: ["confirm"] })]),
  ]);

  test.each([
    { workflow: "greet", code: 0, posted: ["2 greetings"] },
    { workflow: "asks", code: 1, posted: [] },
  ])("of $workflow, with no terminal and the server's .env, posts $posted", async ({ workflow, ...want }) => {
    const workspace = await startWorkspace();
    onTestFinished(workspace.close);
    const { code } = await gantry(
      ["run", workflow, "--live"],
      withProject(project, { "mcp-server/.env": dotEnv(workspace.env) }),
    );
    expect({ code, posted: workspace.posted }).toEqual(want);
  });

  test("without credentials says so", async () => {
    const reply = await gantry(["run", "greet", "--live"], withProject(project));
    expect(reply).toMatchObject({ code: 1, out: expect.stringContaining("ROCKETCHAT_BASE_URL") });
  });
});
