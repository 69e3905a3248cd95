import { messageOf } from "../../log.ts";
import { assertAddress } from "./address.ts";
import { Database, type Query } from "./database.ts";
import { LOCK_CLASS, SETUP_LOCK } from "./locks.ts";
import { Queue } from "./queue.ts";
import { SCHEMA, SCHEMA_VERSION } from "./schema.ts";

export interface Place {
  database: Database;
  queue: Queue;
}

/** Connects, and makes the tables if they are missing. Servers that start at once take turns. */
export async function connect(url: string, project: string): Promise<Place> {
  assertAddress(url);
  const database = new Database(url);
  try {
    const { query, close } = await database.connect();
    return { database, queue: await prepare(query, project).finally(close) };
  } catch (error) {
    await database.close();
    throw new Error(`The store at DATABASE_URL cannot be opened. ${messageOf(error)}`);
  }
}

async function prepare(query: Query, project: string): Promise<Queue> {
  await query("SELECT pg_advisory_lock($1, $2)", LOCK_CLASS, SETUP_LOCK);
  const [found] = await query<{ exists: boolean; encoding: string }>(
    "SELECT to_regclass('gantry.store') IS NOT NULL AS exists, current_setting('server_encoding') AS encoding",
  );
  if (found?.encoding !== "UTF8" && found?.encoding !== "SQL_ASCII")
    throw new Error(`Its encoding, ${found?.encoding}, cannot hold every message. Create a database in UTF8.`);
  if (found.exists) await assertOurs(query, project);
  else {
    await query(`BEGIN; ${SCHEMA}`);
    await query("INSERT INTO gantry.store VALUES ($1, $2)", SCHEMA_VERSION, project);
    await query("COMMIT");
  }
  return Queue.open(query);
}

async function assertOurs(query: Query, project: string): Promise<void> {
  const [store] = await query<{ version: number; project: string }>("SELECT * FROM gantry.store");
  if (store?.version !== SCHEMA_VERSION)
    throw new Error(
      `It has schema version ${store?.version}, and this server knows only ${SCHEMA_VERSION}. Upgrade Gantry and generate the server again.`,
    );
  // Another project's server would take this one's runs, and run them with its own credentials and handlers.
  if (store.project !== project)
    throw new Error(
      `It belongs to the project ${JSON.stringify(store.project)}, and this is ${JSON.stringify(project)}. Give each project a database of its own. If you have renamed the project, put the new name in the table gantry.store.`,
    );
}
