import { posix } from "node:path";
import { expect, test } from "vitest";
import { parseProject } from "../lib/project/parse.ts";
import { generate } from "./generate.ts";
import { digestOf, MANIFEST_FILE } from "./manifest.ts";
import { filesOf, flow, onboarding, projectText, say } from "./testing/projects.ts";

const plain = projectText([flow("greet")]);

test("the onboarding project has each part", async () => {
  const server = ["package.json", "tsconfig.json", ".env.example", "README.md", "src/server.ts", "src/rc-client.ts"];
  server.push("src/tools/onboard-user.ts", "src/tests/setup.ts", "src/tests/onboard-user.test.ts");
  const wanted = [
    "gantry.yaml",
    ".gitignore",
    "README.md",
    "rc-app/app.json",
    ...server.map((path) => `mcp-server/${path}`),
  ];
  const files = await filesOf(onboarding);
  expect([...files.keys()]).toEqual(expect.arrayContaining(wanted));
  expect(files.get("gantry.yaml")).toBe(onboarding);
});

test("the manifest has the digest of every other file", async () => {
  const files = await filesOf(onboarding);
  const recorded = new Map(Object.entries(JSON.parse(String(files.get(MANIFEST_FILE))).files));
  files.delete(MANIFEST_FILE);
  expect(recorded).toEqual(new Map([...files].map(([path, content]) => [path, digestOf(content)])));
});

test("a server carries only what it uses", async () => {
  const files = await filesOf(plain);
  expect([...files.keys()].filter((path) => /llm|bridge|rc-app|testing/.test(path))).toEqual([]);
  expect(files.get("mcp-server/package.json")).not.toMatch(/"ai"|@ai-sdk|[\^~]\d/);
  expect(files.get("mcp-server/.env.example")).not.toMatch(/LLM_|BRIDGE_/);
  expect(String(files.get("mcp-server/src/rc-client.ts")).match(/\/api\/v1\/[\w.]+/g)).toEqual([
    "/api/v1/chat.postMessage",
  ]);
});

test.each([
  { name: "a plain server", given: plain },
  { name: "one with a model and events", given: onboarding },
])("each import of $name is there", async ({ given }) => {
  const files = await filesOf(given);
  const imports = [...files]
    .filter(([path]) => /^mcp-server\/.*\.(ts|mjs)$/.test(path))
    .flatMap(([path, text]) =>
      [...String(text).matchAll(/(?:from |import\()"(\..+?)"/g)].map(([, to = ""]) => posix.join(path, "..", to)),
    );
  expect(imports.length).toBeGreaterThan(50);
  expect(imports.filter((path) => !files.has(path))).toEqual([]);
});

test("the README draws the workflow and names its permissions", async () => {
  const readme = (await filesOf(onboarding)).get("README.md");
  expect(readme).toMatch(/s\d\{".+"\}/);
  expect(readme).toMatch(/s\d -->\|then\| s\d/);
  expect(readme).toContain("| `groups.create` | write | `create-p`");
});

test("a workflow that only others call has no test of its own", async () => {
  const files = await filesOf(
    projectText([
      flow("outer", [{ id: "go", type: "call", workflow: "inner" }]),
      flow("inner", [say("a")], { triggers: [] }),
    ]),
  );
  expect([...files.keys()].filter((path) => path.endsWith(".test.ts"))).toEqual(["mcp-server/src/tests/outer.test.ts"]);
});

test("a project with an error gives its problems and no files", async () => {
  const generated = await generate(parseProject(plain.replace("chat.postMessage", "chat.nothing")));
  expect(generated).toEqual({
    ok: false,
    problems: [expect.objectContaining({ path: "/workflows/0/steps/0/operationId" })],
  });
});
