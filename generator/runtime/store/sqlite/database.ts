import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";

type Value = string | number | null | undefined;

/** Another process's transaction is over within milliseconds, unless the machine is overloaded. */
const BUSY_MS = 5000;
const SQLITE_BUSY = 5;

interface Job {
  /** Gives the function that tells its caller, once the transaction is committed. */
  run(): () => void;
  reject(error: unknown): void;
}

/** One connection. The writes of one turn of the event loop share a transaction, and so one flush to the disk. */
export class Database {
  readonly #connection: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #jobs: Job[] = [];

  constructor(file: string, timeout = BUSY_MS) {
    this.#connection = new DatabaseSync(file, { timeout });
  }

  exec(sql: string): void {
    this.#assertOpen();
    this.#connection.exec(sql);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    // The caller names the columns that its query selects.
    return this.#prepare(sql).all(...values.map(orNull)) as Row[];
  }

  /** Gives the number of rows that it changed. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepare(sql).run(...values.map(orNull)).changes);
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
    if (!this.#connection.isOpen) return;
    this.#commit();
    this.#connection.close();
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
      if (this.#connection.isOpen && this.#connection.isTransaction) this.exec("ROLLBACK");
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
      if (!this.#connection.isTransaction) throw error;
      this.exec("ROLLBACK TO job; RELEASE job");
      return () => reject(error);
    }
  }

  #prepare(sql: string): StatementSync {
    this.#assertOpen();
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #assertOpen(): void {
    if (!this.#connection.isOpen) throw new Error("The store is closed.");
  }
}

const orNull = (value: Value): SQLInputValue => value ?? null;

/** The low byte of an extended result code is its kind. */
export const isBusy = (error: unknown): boolean =>
  error instanceof Error && "errcode" in error && (Number(error.errcode) & 0xff) === SQLITE_BUSY;
