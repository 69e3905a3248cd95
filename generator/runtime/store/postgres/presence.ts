import { type Repetition, repeat } from "../../durable/repeat.ts";
import type { Connection, Database, Query } from "./database.ts";
import { LOCK_CLASS, SERVED_LOCK } from "./locks.ts";

const CHECK_MS = 1000;

export async function isServed(query: Query): Promise<boolean> {
  const sql = `SELECT FROM pg_locks WHERE locktype = 'advisory' AND (classid, objid, objsubid) = ($1, $2, 2)
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  return (await query(sql, LOCK_CLASS, SERVED_LOCK)).length > 0;
}

/** Shares a lock, which the database frees when this process dies, and takes it again when the database has restarted. */
export class Presence {
  readonly #database: Database;
  #connection: Connection | undefined;
  #checks: Repetition | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  async announce(): Promise<void> {
    if (this.#checks) return;
    // A server that listens already must go on through an outage. The checks log the cause.
    await this.#hold().catch(() => {});
    this.#checks = repeat("tell the other servers of this one", CHECK_MS, () => this.#hold());
  }

  async close(): Promise<void> {
    await this.#checks?.stop();
    this.#drop();
  }

  async #hold(): Promise<void> {
    try {
      this.#connection ??= await this.#database.connect();
      await this.#connection.query("SELECT pg_advisory_lock_shared($1, $2)", LOCK_CLASS, SERVED_LOCK);
    } catch (error) {
      this.#drop();
      throw error;
    }
  }

  #drop(): void {
    this.#connection?.close();
    this.#connection = undefined;
  }
}
