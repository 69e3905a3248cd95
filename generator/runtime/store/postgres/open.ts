import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../definition.ts";
import type { Store } from "../store.ts";
import { dataFolderOf, STORE_FILE } from "../variables.ts";

/** For a server with the PostgreSQL packages. It loads only the driver that it uses. */
export function storeOpener(project: string): (root: string, env: Environment) => Promise<Store> {
  return async (root, env) => {
    if (!env.DATABASE_URL) return (await import("../open.ts")).openStore(root, env);
    const file = join(dataFolderOf(root, env), STORE_FILE);
    if (existsSync(file)) (await import("./move/left-behind.ts")).assertNothingLeft(file);
    return (await import("./store.ts")).openPostgresStore(env.DATABASE_URL, project);
  };
}
