import { execFile } from "node:child_process";
import { join } from "node:path";
import { scratch } from "./scratch.ts";

export const root = join(import.meta.dirname, "../..");

/** Runs a program to its end, with none of this process's settings but PATH and the cache. */
export function run(command: string, args: string[], { cwd = root, env = {}, input = "" } = {}) {
  return new Promise<{ code: number | null; out: string; err: string }>((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, GANTRY_CACHE: process.env.GANTRY_CACHE, ...env } };
    const child = execFile(command, args, options, (_, out, err) => resolve({ code: child.exitCode, out, err }));
    child.stdin?.on("error", () => {}).end(input);
  });
}

export const gantry = (args: string[], cwd = scratch(), env = {}) =>
  run(process.execPath, [join(root, "bin/gantry.mjs"), ...args], { cwd, env });
