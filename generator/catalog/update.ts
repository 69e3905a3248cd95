import { resolve } from "node:path";
import { writeFile } from "atomically";
import type { CatalogUpdate } from "../../lib/catalog/types.ts";
import { NO_UPDATE } from "../../lib/catalog/update.ts";
import { adoptUpdate, CACHE_VERSION, type Cached, cacheFile } from "./cache.ts";
import { layerOf } from "./layer.ts";
import { isUrl, readSource } from "./sources.ts";

export interface Report {
  /** How many operations the source describes. */
  read: number;
  /** Since the update before. */
  added: CatalogUpdate["operations"];
  gone: CatalogUpdate["operations"];
  skipped: string[];
}

/** Replaces the last update with what `source` holds, or throws and changes nothing. */
export async function updateCatalog(source: string): Promise<Report> {
  const described = await readSource(source);
  const { update, skipped } = layerOf(described);
  const before = adoptUpdate()?.update ?? NO_UPDATE;
  const cached: Cached = { version: CACHE_VERSION, source: isUrl(source) ? source : resolve(source), update };
  await writeFile(cacheFile(), JSON.stringify(cached));
  return { read: described.length, added: onlyIn(update, before), gone: onlyIn(before, update), skipped };
}

function onlyIn(update: CatalogUpdate, other: CatalogUpdate): CatalogUpdate["operations"] {
  const names = new Set(other.operations.map(({ summary }) => summary.name));
  return update.operations.filter(({ summary }) => !names.has(summary.name));
}
