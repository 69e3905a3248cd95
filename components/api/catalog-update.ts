import { applyUpdate, NO_UPDATE } from "../../lib/catalog/update.ts";

const TIMEOUT_MS = 3000;

let applied = JSON.stringify(NO_UPDATE);
const listeners = new Set<() => void>();

/** Gives the function that stops it. */
export function onCatalogUpdate(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Gives this thread what `gantry catalog update` has added on the server. Says whether that changed the catalog. */
export async function fetchCatalogUpdate(): Promise<boolean> {
  try {
    const response = await fetch(`${location.origin}/api/catalog/update`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const text = await response.text();
    if (!response.ok || text === applied) return false;
    applyUpdate(JSON.parse(text));
    applied = text;
    for (const listener of listeners) listener();
    return true;
  } catch {
    // The designer works without its server, on the catalog that it has.
    return false;
  }
}

/** An update is made in a terminal, so the page asks whenever the user comes back. Gives the function that stops it. */
export function watchCatalogUpdate(): () => void {
  void fetchCatalogUpdate();
  addEventListener("focus", fetchCatalogUpdate);
  return () => removeEventListener("focus", fetchCatalogUpdate);
}
