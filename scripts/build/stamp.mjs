import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "../..");

/** An installed package has only what was built, and no sources. */
export const isPacked = !existsSync(join(root, "generator"));

/** What every build is made from. */
export const SHARED_SOURCES = ["examples", "generator", "lib", "scripts/build", "package.json", "package-lock.json"];

const TEST_CODE = /^testing$|\.test\.tsx?$/;

/**
 * A name for the present state of these files and folders. A build keeps the stamp of its sources, and is stale when
 * that differs. Unlike a comparison of dates, this also notices a file that was deleted or replaced by an older one.
 * @param {string[]} sources
 * @returns {string}
 */
export function stampOf(sources, base = root) {
  const hash = createHash("sha1");
  const visit = (path) => {
    const stats = statSync(join(base, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(base, path))) if (!TEST_CODE.test(name)) visit(`${path}/${name}`);
    } else if (stats) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  };
  sources.forEach(visit);
  return hash.digest("hex").slice(0, 16);
}
