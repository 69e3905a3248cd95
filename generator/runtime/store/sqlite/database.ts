import Libsql from "libsql";

type Value = string | number | null | undefined;

/** Another process's transaction is over within milliseconds, unless the machine is overloaded. */
const BUSY_MS = 5000;

interface Job {
  /** Gives the function that tells its caller, once the transaction is committed. */
  run(): () => void;
  reject(error: unknown): void;
}

/** One connection. The writes of one turn of the event loop share a transaction, and so one flush to the disk. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #jobs: Job[] = [];
  #isClosed = false;

  constructor(file: string, timeout = BUSY_MS) {
    this.#connection = new Libsql(file, { timeout });
  }

  exec(sql: string): void {
    this.#assertOpen();
    this.#connection.exec(sql);
  }

  /** Also for one row, since the driver's `get` can answer with the row of the call before. */
  rows<Row>(sql: string, ...values: Value[]): Row[] {
    // The caller names the columns that its query selects.
    return this.#prepare(sql).all(values) as Row[];
  }

  /** Gives the number of rows that it changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepare(sql).run(values).changes;
  }

  write<T>(change: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const result = change();
        return () => resolve(result);
      };
      if (this.#jobs.push({ run, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#commit();
    // The driver keeps the file open, with its locks, while a statement is not yet collected.
    if (this.#connection.inTransaction) this.exec("ROLLBACK");
    this.#statements.clear();
    this.#connection.close();
    this.#isClosed = true;
  }

  #commit(): void {
    const jobs = this.#jobs.splice(0);
    if (jobs.length === 0) return;
    try {
      this.exec("BEGIN IMMEDIATE");
      const outcomes = jobs.map((job) => this.#apart(job));
      this.exec("COMMIT");
      for (const tell of outcomes) tell();
    } catch (error) {
      if (!this.#isClosed && this.#connection.inTransaction) this.exec("ROLLBACK");
      for (const { reject } of jobs) reject(error);
    }
  }

  /** A job that throws undoes only its own changes. */
  #apart({ run, reject }: Job): () => void {
    this.run("SAVEPOINT job");
    try {
      const tell = run();
      this.run("RELEASE job");
      return tell;
    } catch (error) {
      // A full disk ends the whole transaction.
      if (!this.#connection.inTransaction) throw error;
      this.exec("ROLLBACK TO job; RELEASE job");
      return () => reject(error);
    }
  }

  #prepare(sql: string): Libsql.Statement {
    this.#assertOpen();
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** The driver would end the process. */
  #assertOpen(): void {
    if (this.#isClosed) throw new Error("The store is closed.");
  }
}

export const isBusy = (error: unknown): boolean =>
  error instanceof Error && "code" in error && String(error.code).startsWith("SQLITE_BUSY");
