import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../log.ts";
import { Database, isBusy } from "./database.ts";
import { SCHEMA, SCHEMA_VERSION } from "./schema.ts";

class Refusal extends Error {}

/** Opens the store's file, and makes it if it is missing. */
export async function openFile(file: string): Promise<Database> {
  let database: Database | undefined;
  try {
    // It holds messages and users' data, so it is for its owner alone.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
    database = new Database(file);
    await prepare(database, file);
    return database;
  } catch (error) {
    database?.close();
    if (error instanceof Refusal) throw error;
    throw new Error(`The store ${file} cannot be opened: ${messageOf(error)}. DATA_DIR names its folder.`);
  }
}

async function prepare(database: Database, file: string): Promise<void> {
  function isEmpty(): boolean {
    const version = database.rows<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
    if (version <= SCHEMA_VERSION) return version === 0;
    throw new Refusal(
      `The store ${file} has schema version ${version}, and this server knows only ${SCHEMA_VERSION}. Upgrade Gantry and generate the server again, or set DATA_DIR to another folder.`,
    );
  }

  // The command that moves a store marks it so. Its runs would otherwise run a second time.
  if (database.rows<{ application_id: number }>("PRAGMA application_id")[0]?.application_id)
    throw new Refusal(
      `The store ${file} was moved to PostgreSQL. Set DATABASE_URL, or set DATA_DIR to another folder to begin an empty store.`,
    );
  const isNew = isEmpty();
  // With less, a power cut could lose the intent of a write that has happened.
  database.exec("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 8388608");
  if (!isNew) return;
  await switchToLog(database);
  await database.write(() => isEmpty() && database.exec(SCHEMA));
}

/** SQLite does not wait for a lock here, and two servers may start at the same moment. */
async function switchToLog(database: Database): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return database.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (!isBusy(error) || tries === 100) throw error;
      await sleep(Math.random() * 50);
    }
  }
}
