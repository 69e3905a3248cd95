import { resolve } from "node:path";
import type { Environment } from "../definition.ts";
import { openSqliteStore } from "./sqlite/store.ts";
import type { Store } from "./store.ts";
import { assertEmbedded } from "./variables.ts";

export const dataFolderOf = (root: string, env: Environment): string => resolve(root, env.DATA_DIR ?? "data");

/** The store of a server that has no PostgreSQL packages. */
export async function openStore(root: string, env: Environment): Promise<Store> {
  assertEmbedded(env);
  return openSqliteStore(dataFolderOf(root, env));
}
