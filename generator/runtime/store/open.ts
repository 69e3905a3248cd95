import type { Environment } from "../definition.ts";
import { openSqliteStore } from "./sqlite/store.ts";
import type { Store } from "./store.ts";
import { assertEmbedded, dataFolderOf } from "./variables.ts";

/** The store of a server that has no PostgreSQL packages. */
export async function openStore(root: string, env: Environment): Promise<Store> {
  assertEmbedded(env);
  return openSqliteStore(dataFolderOf(root, env));
}
