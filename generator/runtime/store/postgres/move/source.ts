import { randomInt } from "node:crypto";
import { messageOf } from "../../../log.ts";
import { Database, isBusy } from "../../sqlite/database.ts";
import { SCHEMA_VERSION } from "../../sqlite/schema.ts";

/**
 * An embedded store that no other process has open, or can open. Its `application_id` is its move's id once that has
 * begun, and the negative once it has ended. Servers refuse both, since they would run the moved runs a second time.
 */
export class Source {
  readonly database: Database;
  readonly isMoved: boolean;
  readonly moveId: number;

  constructor(file: string) {
    this.database = new Database(file, 0);
    try {
      this.database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE; COMMIT");
      const version = this.#pragma("user_version");
      if (version !== SCHEMA_VERSION) throw new Error(`it has schema version ${version}, not ${SCHEMA_VERSION}`);
    } catch (error) {
      this.database.close();
      const cause = isBusy(error) ? "a server uses it. Stop each one, also those that an MCP client started" : error;
      throw new Error(`The store ${file} cannot be moved: ${messageOf(cause)}.`);
    }
    const id = this.#pragma("application_id");
    this.isMoved = id < 0;
    this.moveId = id || randomInt(1, 2 ** 31);
  }

  mark(stage: "begun" | "ended"): void {
    this.database.exec(`PRAGMA application_id = ${stage === "begun" ? this.moveId : -this.moveId}`);
  }

  /** A table's rows, in their order, a few at a time. */
  *pages<Row>(table: "plans" | "runs" | "states"): Generator<Row[]> {
    const sql = `SELECT rowid, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 100`;
    for (let after = 0; ;) {
      const rows = this.database.rows<Row & { rowid: number }>(sql, after);
      const last = rows.at(-1);
      if (!last) return;
      yield rows;
      after = last.rowid;
    }
  }

  close(): void {
    // The driver keeps the file open for a while, but a read in this mode frees the lock.
    this.database.exec("PRAGMA locking_mode = NORMAL; SELECT count(*) FROM sqlite_schema");
    this.database.close();
  }

  #pragma(name: string): number {
    return this.database.rows<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  }
}
