import { Database, isBusy } from "./database.ts";

/**
 * Tells whether an `--http` server is up. Each one holds a read lock on an empty file, which the system frees the moment
 * that it dies, so an idle server writes nothing. Call both methods inside a write to the store, one process at a time.
 */
export class Presence {
  readonly #file: string;
  #lock: Database | undefined;
  #isAnnounced = false;

  constructor(file: string) {
    this.#file = file;
  }

  announce(): void {
    if (!this.#isAnnounced) this.#open().exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    this.#isAnnounced = true;
  }

  isServed(): boolean {
    if (this.#isAnnounced) return true;
    try {
      this.#open().exec("BEGIN EXCLUSIVE; ROLLBACK");
      return false;
    } catch (error) {
      if (isBusy(error)) return true;
      throw error;
    }
  }

  close(): void {
    this.#lock?.close();
  }

  #open(): Database {
    this.#lock ??= new Database(this.#file, 0);
    return this.#lock;
  }
}
