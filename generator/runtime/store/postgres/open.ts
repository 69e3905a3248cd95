import type { Environment } from "../../definition.ts";
import type { Store } from "../store.ts";

/** For a server with the PostgreSQL packages. It loads only the driver that it uses. */
export function storeOpener(project: string): (root: string, env: Environment) => Promise<Store> {
  return async (root, env) =>
    env.DATABASE_URL
      ? (await import("./store.ts")).openPostgresStore(env.DATABASE_URL, project)
      : (await import("../open.ts")).openStore(root, env);
}
