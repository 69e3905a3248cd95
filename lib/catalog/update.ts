import type { CatalogUpdate } from "./types.ts";

export const NO_UPDATE: CatalogUpdate = { operations: [], descriptions: [] };

let current = NO_UPDATE;

export const currentUpdate = (): CatalogUpdate => current;

/** From now on, the catalog of this thread is the built-in one with this on top. */
export function applyUpdate(update: CatalogUpdate): void {
  current = update;
}

/** Gives what `derive` makes of the current update, worked out on first use and again after each change. */
export function perUpdate<Value>(derive: (update: CatalogUpdate) => Value): () => Value {
  let kept: { update: CatalogUpdate; value: Value } | undefined;
  return () => {
    if (kept?.update !== current) kept = { update: current, value: derive(current) };
    return kept.value;
  };
}
