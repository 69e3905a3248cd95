import { resolve } from "node:path";
import type { Environment } from "../definition.ts";

export const STORE_FILE = "store.db";

export const dataFolderOf = (root: string, env: Environment): string => resolve(root, env.DATA_DIR ?? "data");

/** Going on with the embedded store would leave each machine with runs and state of its own, unnoticed. */
export function assertEmbedded({ DATABASE_URL }: Environment): void {
  if (DATABASE_URL)
    throw new Error(
      "DATABASE_URL is set, but this server was generated without the PostgreSQL packages. Add `postgres: true` to the project and generate it again, or unset DATABASE_URL to use the embedded store.",
    );
}
