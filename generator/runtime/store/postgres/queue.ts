// Each live run has one job in pg-boss, which starts no later than the run is due: when its wait ends, or its lease.
// A job only makes a server look at its run, so one that comes too early, or for a run that has ended, does no harm.
import { createHash } from "node:crypto";
import { type Db, PgBoss } from "pg-boss";
import type { Query } from "./database.ts";

const QUEUE = "runs";
/** PostgreSQL does not read JavaScript's way of writing a later year. */
const LATEST = Date.UTC(9999, 0);

export interface Alarm {
  id: string;
  /** Without it, the run is due at once. */
  at?: number;
  /** A crashed server's runs go before those that have not begun. */
  isLease?: boolean;
}

const through = (query: Query): { db: Db } => ({
  db: { executeSql: async (sql, values = []) => ({ rows: await query(sql, ...values) }) },
});

const jobIdOf = (run: string): string => createHash("sha256").update(run).digest("hex").slice(0, 32);

/** Each method works inside its caller's transaction. */
export class Queue {
  readonly #boss: PgBoss;

  /** Installs or upgrades pg-boss, through `query`. */
  static async open(query: Query): Promise<Queue> {
    // Jobs are deleted as they are taken, so none is left to expire or to archive.
    const boss = new PgBoss({ ...through(query), schema: "gantry_queue", supervise: false, schedule: false });
    await boss.start();
    await boss.createQueue(QUEUE);
    // This ends only its timers, which would use `query` after that is closed. Each later call brings its own.
    await boss.stop({ graceful: false });
    return new Queue(boss);
  }

  private constructor(boss: PgBoss) {
    this.#boss = boss;
  }

  async add(query: Query, alarms: Alarm[]): Promise<void> {
    const jobs = alarms.map(({ id, at, isLease }) => ({
      id: jobIdOf(id),
      data: { id },
      priority: isLease ? 1 : 0,
      startAfter: at === undefined ? undefined : new Date(Math.min(Math.max(at, 0), LATEST)),
    }));
    if (jobs.length > 0) await this.#boss.insert(QUEUE, jobs, through(query));
  }

  async remove(query: Query, runs: string[]): Promise<void> {
    if (runs.length > 0) await this.#boss.deleteJob(QUEUE, runs.map(jobIdOf), through(query));
  }

  async replace(query: Query, alarm: Alarm): Promise<void> {
    await this.remove(query, [alarm.id]);
    await this.add(query, [alarm]);
  }

  /** Removes up to `limit` jobs that have started and that no other server is taking, and gives their runs. */
  async take(query: Query, limit: number): Promise<string[]> {
    const jobs = await this.#boss.fetch<{ id: string }>(QUEUE, { ...through(query), batchSize: limit });
    const runs = jobs.map(({ data }) => data.id);
    await this.remove(query, runs);
    return runs;
  }
}
