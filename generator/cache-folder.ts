import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where Gantry keeps what it can make again. The folder may not exist yet. */
export function cacheFolder(): string {
  return resolve(process.env.GANTRY_CACHE || envPaths("gantry", { suffix: "" }).cache);
}
