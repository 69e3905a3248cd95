// Generated servers, used as their users do.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { examples } from "../../lib/draft/examples.ts";
import { startWorkspace } from "../runtime/testing/workspace.ts";
import { flow, onboarding, projectText, say } from "../testing/projects.ts";
import { dotEnv, put, scratch } from "../testing/scratch.ts";
import { SLOW, serverOf } from "../testing/servers.ts";

test("the onboarding server type-checks, builds, passes its tests and starts", SLOW, async () => {
  const { cwd, npm, succeeds } = await serverOf(onboarding);
  put(cwd, { "dist/stale.mjs": "" });
  const [tests] = await Promise.all([succeeds("test"), succeeds("typecheck"), succeeds("build")]);
  expect(tests).toContain("onboard_user runs");
  expect(readdirSync(join(cwd, "dist"))).toEqual(expect.arrayContaining(["server.mjs", "sandbox-worker.mjs"]));
  expect(existsSync(join(cwd, "dist/stale.mjs"))).toBe(false);

  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const { out } = await npm(["start"], `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`);
  expect(out).toMatch(/^\{.*\}\n$/);
  expect(JSON.parse(out).result.serverInfo.name).toBe("onboarding");
  expect((await npm(["run", "doctor"])).err).toContain("npm run login");
});

test("a built server finds its model, its sandbox and its .env from any folder", SLOW, async () => {
  const write = { id: "write", type: "sampling", prompt: "Greet {{1 + 1}} people." };
  const { cwd, succeeds } = await serverOf(
    projectText([flow("greet", [write, say("post", "{{steps.write.result}}")])]),
  );
  await succeeds("build");
  const workspace = await startWorkspace();
  onTestFinished(workspace.close);
  put(cwd, { ".env": dotEnv({ ...workspace.env, ...workspace.modelEnv }) });

  const client = new Client({ name: "test", version: "1" });
  onTestFinished(() => client.close());
  const args = [join(cwd, "dist/server.mjs")];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: scratch() }));
  await client.callTool({ name: "greet", arguments: {} });
  expect(workspace.posted).toEqual(["configured"]);
});

test.each(examples.slice(1))("the tests of the example $name pass", SLOW, async ({ text }) => {
  expect(await (await serverOf(text)).succeeds("test")).toMatch(/pass [1-9]/);
});

test("a generated test fails when its tool fails, or calls other operations", SLOW, async () => {
  const { npm } = await serverOf(
    projectText([
      flow("sound"),
      flow("broken", [say("a", "x", { inputMapping: { channel: "#{{params.room}}", text: "{{params.room.a.b}}" } })], {
        params: { type: "object", properties: { room: {} } },
        examples: [{ args: { room: "general" } }],
      }),
      flow("other", [say("a"), { id: "b", type: "api_call", operationId: "me" }], {
        examples: [{ args: {}, calls: ["chat.postMessage"] }],
      }),
    ]),
  );
  const { code, out } = await npm(["test", "--", "--test-reporter=tap"]);
  expect(code).toBe(1);
  expect(out.match(/^(not )?ok .*/gm)?.map((line) => line.replace(/ \d+ -| runs.*/g, ""))).toEqual([
    "not ok broken",
    "not ok other",
    "ok sound",
  ]);
});

test("awkward names and text give a server that type-checks and passes its tests", SLOW, async () => {
  const text = "*/ ${process.exit(3)} ` \\ \u2028 @ts-nocheck\n</script>";
  const properties = { constructor: { type: "string", description: text }, toString: { type: "number" } };
  const params = { type: "object", properties, anyOf: [{ properties: { a: {} } }, { properties: { b: {} } }] };
  const names = ["delete", "plan", "setup", "test", "a_b", "a-b", "2fa", "constructor"];
  const workflows = names.map((name) =>
    flow(name, [say("constructor", text, { label: text })], { description: text, params }),
  );
  const { succeeds } = await serverOf(projectText(workflows, { name: "日本 語", description: text }));
  const [tests] = await Promise.all([succeeds("test"), succeeds("typecheck")]);
  expect(tests).toContain(`pass ${names.length}`);
});
