import { spawnSync } from "node:child_process";
import { root } from "../build/stamp.mjs";

/**
 * Runs a command in the project's folder, and tells whether it succeeded. Only our own fixed words go through the
 * shell, which Windows needs for `npm`.
 * @param {string} command
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function run(command, env) {
  console.error(`> ${command}`);
  return spawnSync(command, { cwd: root, shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}
