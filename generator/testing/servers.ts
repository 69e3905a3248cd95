import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { writeFolder } from "../folder/write.ts";
import { filesOf } from "./projects.ts";
import { scratch } from "./scratch.ts";
import { root, run } from "./spawn.ts";

export const SLOW = { timeout: 180_000 };

/** The server of a generated folder. Gantry's own node_modules stand in for an install. */
export function serverIn(folder: string) {
  const cwd = join(folder, "mcp-server");
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  const env = { HOME: folder, npm_config_update_notifier: "false" };
  const npm = (args: string[], input = "") => run("npm", args, { cwd, env, input });
  const succeeds = async (script: string) => {
    const { code, out, err } = await npm(["run", script]);
    expect(code, out + err).toBe(0);
    return out;
  };
  return { cwd, file: join(cwd, "dist/server.mjs"), npm, succeeds };
}

export async function serverOf(project: string) {
  const folder = scratch();
  writeFolder(folder, await filesOf(project));
  return serverIn(folder);
}
