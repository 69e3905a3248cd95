import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { flow, projectText } from "../generator/testing/projects.ts";
import { put, scratch } from "../generator/testing/scratch.ts";
import { root, run } from "../generator/testing/spawn.ts";
import { dependencies } from "../package.json";

test("the packed package generates and serves elsewhere, with only its declared dependencies", async () => {
  const cwd = scratch();
  const packed = await run("npm", ["pack", "--json", "--pack-destination", cwd], { env: { HOME: cwd } });
  const [{ filename, files }] = JSON.parse(packed.out);
  expect(files.filter(({ path }) => /\.(?:test|spec)\.|(?:^|\/)(?:cache|testing)\/|\.map$|\.tsx?$/.test(path))).toEqual(
    [],
  );
  await run("tar", ["xzf", filename], { cwd });
  mkdirSync(join(cwd, "node_modules"));
  for (const name of Object.keys(dependencies))
    symlinkSync(join(root, "node_modules", name), join(cwd, "node_modules", name));

  const project = projectText([
    flow("own", [{ id: "a", type: "handler", name: "score", outputSchema: { type: "number" } }]),
  ]);
  put(cwd, { "gantry.yaml": project });
  const gantry = join(cwd, "package/bin/gantry.mjs");
  expect(await run(process.execPath, [gantry, "generate", "--out", "made"], { cwd })).toMatchObject({ code: 0 });
  expect(existsSync(join(cwd, "made/mcp-server/src/server.ts"))).toBe(true);

  const env = { HOME: cwd, GANTRY_CACHE: cwd };
  const server = spawn(process.execPath, [gantry, "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const [origin] = /http:\/\/[^/]+/.exec((await once(server.stdout, "data"))[0]);
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(origin)).text());
  expect((await fetch(origin + script)).status).toBe(200);
  expect((await fetch(`${origin}/api/generate`, { method: "POST", body: project })).status).toBe(200);
}, 600_000);
