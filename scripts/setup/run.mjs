import { spawnSync } from "node:child_process";
import { root } from "../build/stamp.mjs";

/**
 * Runs a command in the project's folder, and tells whether it succeeded. Only our own fixed words go through the
 * shell, which Windows needs for `npm`.
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @param {import("node:child_process").StdioOptions} [stdio]
 * @returns {boolean}
 */
export function run(command, env, stdio = "inherit") {
  console.error(`> ${command}`);
  return spawnSync(command, { cwd: root, shell: true, stdio, env: { ...process.env, ...env } }).status === 0;
}
