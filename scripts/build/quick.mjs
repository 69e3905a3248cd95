// Most of a short command's time goes to compiling it. Node's own compile cache is made before a module runs, and so
// lacks its functions. These commands therefore have a bundle of their own, whose code is cached after a first run.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { root } from "./stamp.mjs";

export const QUICK_BUNDLE = "quick.cjs";
export const QUICK_COMMANDS = ["check", "generate"];

/** @param {string[]} args */
export const isQuick = (args) =>
  QUICK_COMMANDS.includes(args[0]) && !args.some((arg) => arg === "--help" || arg === "-h");

/**
 * @param {string} folder The command's build.
 * @param {string[]} args
 * @returns {Promise<number>} The exit code.
 */
export async function runQuick(folder, args) {
  const [filename, cache] = [join(folder, QUICK_BUNDLE), join(folder, `${args[0]}.cache`)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(`(module, require) => {${readFileSync(filename, "utf8")}\n}`, { filename, cachedData });
  const module = {};
  script.runInThisContext()(module, createRequire(filename));
  const code = await module.exports.main(args, root);
  // V8 rejects the cache of another Node.
  if (code === 0 && (!cachedData || script.cachedDataRejected)) keep(cache, script);
  return code;
}

/**
 * @param {string} cache
 * @param {Script} script
 */
function keep(cache, script) {
  const draft = cache.replace(/cache$/, `${process.pid}.cache`);
  try {
    // V8 trusts the bytes, so they must be whole on the disk before they get the name.
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, cache);
  } catch {
    // An install that cannot be written to works without it.
    if (existsSync(draft)) rmSync(draft);
  }
}
