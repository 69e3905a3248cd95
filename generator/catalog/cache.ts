import { readFileSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import type { CatalogUpdate } from "../../lib/catalog/types.ts";
import { applyUpdate, NO_UPDATE } from "../../lib/catalog/update.ts";
import { cacheFolder } from "../cache-folder.ts";
import { log, messageOf } from "../runtime/log.ts";

export const CACHE_VERSION = 1;

export interface Cached {
  version: typeof CACHE_VERSION;
  /** The folder or URL that it was read from, and is refreshed from. */
  source: string;
  update: CatalogUpdate;
}

export const cacheFile = (): string => join(cacheFolder(), "catalog.json");

let adopted: { stamp?: string; cached?: Cached } = {};

/** Makes the catalog follow the last update, whichever process made it. Unless that changed, it costs one `stat`. */
export function adoptUpdate(): Cached | undefined {
  const file = cacheFile();
  const stats = cacheStats();
  const stamp = stats && `${file} ${stats.ino} ${stats.size} ${stats.mtimeMs}`;
  if (stamp !== adopted.stamp) {
    adopted = { stamp, cached: stats && read(file) };
    applyUpdate(adopted.cached?.update ?? NO_UPDATE);
  }
  return adopted.cached;
}

/** Nothing when there is no update, or no cache folder that this user may enter. */
export function cacheStats(): Stats | undefined {
  try {
    return statSync(cacheFile(), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function read(file: string): Cached | undefined {
  try {
    const cached: Cached = JSON.parse(readFileSync(file, "utf8"));
    if (cached?.version === CACHE_VERSION && cached.update?.operations) return cached;
    throw new Error("this version of Gantry did not write it");
  } catch (error) {
    log(`The catalog's update in ${file} is ignored: ${messageOf(error)}. Run \`gantry catalog update\` again.`);
    return undefined;
  }
}
