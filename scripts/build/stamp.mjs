const { existsSync, readdirSync, statSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

export const root = join(import.meta.dirname, "../..");

/** An installed package has only what was built, and no sources. */
export const isPacked = !existsSync(join(root, "generator"));

/** What every build is made from. */
export const SHARED_SOURCES = [
  "examples",
  "generator",
  "lib",
  "public/gantry.schema.json",
  "scripts/build",
  "package.json",
  "package-lock.json",
];

const TEST_CODE = /^testing$|\.test\.tsx?$/;

/**
 * A name for the present state of these files and folders. A build keeps the stamp of its sources, and is stale when
 * that differs. Unlike a comparison of dates, this also notices a file that was deleted or replaced by an older one.
 * @param {string[]} sources
 * @returns {string}
 */
export function stampOf(sources, base = root) {
  let listing = "";
  const visit = (path) => {
    const stats = statSync(`${base}/${path}`, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(`${base}/${path}`)) if (!TEST_CODE.test(name)) visit(`${path}/${name}`);
    } else if (stats) listing += `${path} ${stats.size} ${stats.mtimeMs}\n`;
  };
  sources.forEach(visit);
  return process.getBuiltinModule("node:crypto").hash("sha1", listing).slice(0, 16);
}
