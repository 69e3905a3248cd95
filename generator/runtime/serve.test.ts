import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WAYS } from "./testing/clients.ts";
import { serverFixture } from "./testing/fixture.ts";
import { sample } from "./testing/plans.ts";
import { launch, until } from "./testing/processes.ts";

const server = serverFixture(sample, { model: true, bridge: true });

function start(capabilities = {}) {
  const started = launch([server.bundle.file], server.workspace.env);
  const send = (message) => started.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send({ id: "start", method: "initialize", params: { protocolVersion: "2025-06-18", capabilities, clientInfo } });
  return {
    ...started,
    call: (name, args) => send({ id: name, method: "tools/call", params: { name, arguments: args } }),
  };
}

test("the end of the input cancels all runs, lets the write under way end, and ends the process", async () => {
  const { child, call, output, exitCode } = start({ elicitation: {} });
  call("thinks");
  call("asks");
  call("echo", { the_text: "" });
  await until(() => ["needs_input", "elicitation/create", '"id":"echo"'].every((text) => output.stdout.includes(text)));
  const release = server.workspace.hold();
  call("posts");
  await until(() => server.workspace.posted.includes("one"));
  await new Promise((resolve) => child.stdin.end(resolve));
  // The server has no way left to tell that it has seen the end.
  setTimeout(release, 500);
  expect(await exitCode).toBe(0);
  expect(server.workspace.posted).toEqual(["before", "before", "one"]);
  for (const line of output.stdout.trimEnd().split("\n")) expect(JSON.parse(line).jsonrpc).toBe("2.0");
  expect(output.stderr).toBe("");
});

test("a line that is not the protocol does not stop the server", async () => {
  const { child, call, output } = start();
  child.stdin.write('not JSON\n{"id":1}\n');
  call("posts");
  await until(() => output.stdout.includes('"id":"posts"'));
  expect(server.workspace.posted).toEqual(["one", "two"]);
});

test("the .env of the server's folder is read from anywhere", async () => {
  const file = join(server.bundle.root, ".env");
  const lines = Object.entries(server.workspace.env).map(([name, value]) => `${name}=${value}\r\n`);
  const unset = Object.fromEntries(Object.keys(server.workspace.env).map((name) => [name, undefined]));
  const callPosts = async () => (await server.open({ ...WAYS[0], env: unset })).call("posts");
  expect((await callPosts()).errors[0].message).toMatch(/ROCKETCHAT_BASE_URL/);
  writeFileSync(file, `\uFEFF${lines.join("")}`);
  onTestFinished(() => rmSync(file));
  expect((await callPosts()).status).toBe("ok");
});

test("an unknown argument is bad usage", async () => {
  const { output, exitCode } = launch([server.bundle.file, "--htp"]);
  expect([await exitCode, output]).toEqual([2, { stdout: "", stderr: expect.stringMatching(/"--htp".*--http/) }]);
});

test("a start loads nothing that only a call or HTTP needs", () => {
  const { outputs } = server.bundle.metafile;
  const chunks = new Set(["dist/server.mjs"]);
  for (const chunk of chunks) {
    for (const { path, kind, external } of outputs[chunk].imports)
      if (kind === "import-statement" && !external) chunks.add(path);
  }
  const loaded = [...chunks].flatMap((chunk) => Object.keys(outputs[chunk].inputs));
  expect(loaded.some((path) => path.endsWith("toolbox.ts"))).toBe(true);
  expect(
    loaded.filter((path) =>
      /croner|sqlite|ajv|acorn|cfworker|quickjs|hono|dotenv|ai-sdk|engine\/run|rocketchat\/|runtime\/(http|runs|durable)/i.test(
        path,
      ),
    ),
  ).toEqual([]);
});
