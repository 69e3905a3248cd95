import { Database } from "../../generator/runtime/store/postgres/database.ts";
import { openPostgresStore } from "../../generator/runtime/store/postgres/store.ts";
import { startCluster } from "../../generator/runtime/store/postgres/testing/cluster.ts";
import type { Store } from "../../generator/runtime/store/store.ts";
import { range } from "../measure.ts";
import { diceOf } from "./dice.ts";
import { type Evidence, judge, type Verdict } from "./judge.ts";
import { COUNTERS, PROJECT, TICKS } from "./project.ts";
import { WEBHOOK_SECRET } from "./senders.ts";
import { type Size, strike, until } from "./strike.ts";
import { Worker } from "./worker.ts";
import { startFlakyWorkspace } from "./workspace.ts";

export const WORKERS = 3;
/** What has not ended this long after the last fault counts as lost. */
const PATIENCE_MS = 120_000;
const ALL = 1_000_000;

export interface Outcome extends Verdict {
  times: number;
  messages: number;
  statuses: Map<number, number>;
  /** From the start until all triggers were accepted, and from then until their runs had ended. */
  ms: { sending: number; draining: number };
  log: string;
}

/** Runs the server in `file` on a PostgreSQL of its own, whose programs are in `bin`. */
export async function runFaults(file: string, bin: string, size: Size): Promise<Outcome> {
  const dice = diceOf(size.seed);
  const [cluster, workspace] = await Promise.all([startCluster(bin), startFlakyWorkspace(dice)]);
  const DATABASE_URL = cluster.urlOf("postgres");
  const workers = range(WORKERS, () => new Worker(file, { ...workspace.env, DATABASE_URL, WEBHOOK_SECRET }));
  const database = new Database(DATABASE_URL);
  let store: Store | undefined;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS + Math.ceil((size.triggers * 1000) / size.perSecond));
    await until(() => workers.every(({ url }) => url), signal);
    // A schedule begins a moment after its server listens.
    await until(async () => (await database.query("TABLE gantry.marks")).length === TICKS.length, signal);
    const start = Date.now();
    await strike(size, { cluster, workers }, dice, signal);
    const end = Date.now();
    const first = Math.floor(start / 1000) + 1;
    const seconds = range(Math.floor(end / 1000) - first + 1, (n) => new Date((first + n) * 1000));
    const times = seconds.map((time) => time.toISOString());

    store = await openPostgresStore(DATABASE_URL, PROJECT.name);
    await drain(store, seconds);
    const ms = { sending: end - start, draining: Date.now() - end };
    await Promise.all(workers.map((worker) => worker.stop()));
    const { messages, statuses } = workspace;
    const { wrong, unknown } = judge({ triggers: size.triggers, times, messages, ...(await readBack(store)) });
    const log = workers.map((worker) => worker.log).join("");
    wrong["Servers that ended by themselves"] = workers.reduce((sum, { crashes }) => sum + crashes, 0);
    wrong["Log lines with the database's password"] = log.split(new URL(DATABASE_URL).password).length - 1;
    return { wrong, unknown, times: times.length, messages: messages.length, statuses, ms, log };
  } finally {
    await Promise.all([...workers.map((worker) => worker.stop()), store?.close(), database.close()]);
    workspace.close();
    await cluster.remove();
  }
}

/** Waits until the runs of all triggers and of those times have ended. The schedules go on adding later ones. */
async function drain(store: Store, times: Date[]): Promise<void> {
  async function isDrained(): Promise<boolean> {
    const runs = await store.list({ limit: ALL });
    const ticks = runs.filter(({ trigger, endedAt }) => trigger === "schedule" && endedAt);
    const hasFired = (time: Date): boolean =>
      ticks.some(({ workflow, createdAt }) => workflow === TICKS[time.getUTCSeconds()]?.name && createdAt >= +time);
    return runs.every(({ trigger, endedAt }) => trigger === "schedule" || endedAt) && times.every(hasFired);
  }
  const patience = AbortSignal.timeout(PATIENCE_MS);
  await until(isDrained, patience).catch((error) => patience.aborted || Promise.reject(error));
}

async function readBack(store: Store): Promise<Pick<Evidence, "runs" | "counters">> {
  const runs: Evidence["runs"] = [];
  for (const { id } of await store.list({ limit: ALL }))
    runs.push(...[await store.get(id)].flatMap((run) => run ?? []));
  const stored = await Promise.all(range(COUNTERS, (key) => store.readState({ name: "counters", key: `${key}` })));
  return { runs, counters: stored.map((one) => Number(one?.value ?? 0)) };
}
