// Most of a short command's time goes to compiling it. Node's own compile cache is made before a module runs, and so
// lacks its functions. These commands therefore have a bundle of their own, whose code is cached after a first run.
import { root } from "./stamp.mjs";

const { existsSync, readFileSync, renameSync, rmSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { join } = process.getBuiltinModule("node:path");
const { Script } = process.getBuiltinModule("node:vm");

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
  const script = new Script(readFileSync(filename).toString(), { filename, cachedData });
  const module = {};
  script.runInThisContext()(module, createRequire(filename), filename);
  const code = await module.exports.main(args, root);
  // V8 rejects the cache of another Node.
  if (code === 0 && (!cachedData || script.cachedDataRejected)) keep(cache, script);
  return code;
}

/**
 * Ends the process once its output is written. Left to end by itself, Node would first collect all its garbage.
 * @param {number} code
 */
export function exitSoon(code) {
  process.exitCode = code;
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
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
