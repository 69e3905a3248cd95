import { spawn } from "node:child_process";
import { join } from "node:path";
import { log } from "../runtime/log.ts";
import { adoptUpdate, cacheStats } from "./cache.ts";

const HOUR_MS = 60 * 60 * 1000;
const MAX_AGE_MS = 24 * HOUR_MS;

/**
 * For as long as this process lives, repeats the last update once it is a day old. With no update it does nothing.
 * @param root Gantry's own folder.
 */
export function keepCatalogFresh(root: string): void {
  refreshIfOld(root);
  setInterval(refreshIfOld, HOUR_MS, root).unref();
}

/** In a process of its own, since parsing takes a second that no request should wait for. */
function refreshIfOld(root: string): void {
  const source = adoptUpdate()?.source;
  const stats = cacheStats();
  if (!source || !stats || Date.now() - stats.mtimeMs < MAX_AGE_MS) return;
  const env = { ...process.env, GANTRY_OPENAPI: process.env.GANTRY_OPENAPI || source };
  const failed = (): void => log("The catalog could not be refreshed. `gantry catalog update` says why.");
  spawn(process.execPath, [join(root, "bin/gantry.mjs"), "catalog", "update"], { env, stdio: "ignore" })
    .on("error", failed)
    .on("exit", (code) => code && failed())
    .unref();
}
