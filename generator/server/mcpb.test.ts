import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { expect, onTestFinished, test } from "vitest";
import { connect } from "../runtime/testing/clients.ts";
import { startWorkspace } from "../runtime/testing/workspace.ts";
import { flow, projectText, say } from "../testing/projects.ts";
import { contentsOf, put, scratch } from "../testing/scratch.ts";
import { SLOW, serverOf } from "../testing/servers.ts";
import { root, run } from "../testing/spawn.ts";

const SECRET = "kept-out-0123456789";
const counting = flow("count", [say("post", "Call {{state + 1}}")], {
  state: { key: "all", default: 0, update: "{{state + 1}}" },
});

async function mcpb(...args) {
  const { code, out, err } = await run(join(root, "node_modules/.bin/mcpb"), args);
  expect(code, out + err).toBe(0);
}

test("a bundle with a store is valid, holds no secret, and keeps its state through an update", SLOW, async () => {
  const { cwd, succeeds } = await serverOf(projectText([counting], { env: [{ name: "CRM" }] }));
  put(cwd, { ".env": `CRM=${SECRET}`, ".credentials.json": SECRET, "data/rows": SECRET, "dist/old": SECRET });
  await succeeds("bundle");
  const workspace = await startWorkspace();
  onTestFinished(workspace.close);
  const HOME = scratch();

  for (const extensionPath of [scratch(), scratch()]) {
    await mcpb("unpack", join(cwd, "demo.mcpb"), extensionPath);
    await mcpb("validate", join(extensionPath, "manifest.json"));
    expect(Object.values(contentsOf(extensionPath)).some((text) => text.includes(SECRET))).toBe(false);
    const manifest = JSON.parse(readFileSync(join(extensionPath, "manifest.json"), "utf8"));
    expect(manifest.user_config).toMatchObject({
      CRM: { sensitive: true },
      ROCKETCHAT_AUTH_TOKEN: { sensitive: true },
    });

    const installed = { manifest, extensionPath, systemDirs: { HOME }, userConfig: workspace.env, pathSeparator: "/" };
    const { args, env } = await getMcpConfigForManifest(installed);
    expect(Object.values(env).join()).not.toContain("${");
    const { client, call } = await connect(args[0], { era: 2025, over: "stdio", env });
    expect(await call("count")).toMatchObject({ status: "ok" });
    await client.close();
  }
  expect(workspace.posted).toEqual(["Call 1", "Call 2"]);
});
