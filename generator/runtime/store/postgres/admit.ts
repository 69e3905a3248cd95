import { judge, replacedBy } from "../conflicts.ts";
import { type Admission, LEASE_MS, type NewRun } from "../store.ts";
import { NOW, type Query } from "./database.ts";
import { holdersOf, holdKeys, lockNames } from "./keys.ts";
import { endRun } from "./lives.ts";
import type { Queue } from "./queue.ts";

export interface Arrival {
  run: NewRun;
  leased: boolean;
  /** The run's, as JSON. */
  input: string;
}

const KNOWN = `SELECT (SELECT json_object_agg(delivery, id) FROM gantry.runs WHERE delivery = ANY ($1)) AS firsts,
  ARRAY(SELECT id FROM gantry.plans WHERE id = ANY ($2)) AS plans`;

/** `given.wake_at` counts from now, and a run without one has ended. */
const INSERT = `
  INSERT INTO gantry.runs (id, workflow, trigger, status, epoch, created_at, wake_at, ended_at, plan, delivery, keys, input)
  SELECT id, workflow, trigger, status, epoch, ${NOW}, ${NOW} + wake_at, CASE WHEN wake_at IS NULL THEN ${NOW} END,
    plan, delivery, keys, input
  FROM json_populate_recordset(NULL::gantry.runs, $1) AS given RETURNING id, wake_at AS at, status = 'running' AS "isLease"`;

const keysOf = ({ exclusive }: NewRun): string[] => exclusive.map(({ key }) => key);

/** What it may have in common with another run. */
export const namesOf = (run: NewRun): string[] => keysOf(run).concat(run.delivery ?? []);

/** Adds runs that have none of those in common, inside a transaction. */
export async function admitRuns(query: Query, queue: Queue, arrivals: Arrival[]): Promise<Admission[]> {
  const runs = arrivals.map(({ run }) => run);
  await lockNames(query, runs.flatMap(namesOf));
  const plans = new Map(runs.map(({ plan }) => [plan.id, plan.text]));
  const [known] = await query<{ firsts: Record<string, string> | null; plans: string[] }>(
    KNOWN,
    runs.map(({ delivery }) => delivery),
    [...plans.keys()],
  );
  const firsts = new Map<string | undefined, string>(Object.entries(known?.firsts ?? {}));
  const holders = await holdersOf(query, runs.flatMap(keysOf));
  const judged = arrivals.map((one) => ({
    ...one,
    admission: admissionOf(one, firsts.get(one.run.delivery), holders),
  }));
  const stored = judged.filter(({ admission: { status } }) => status === "added" || status === "skipped");

  // Here and below, all servers go in one order, so that no two wait for each other.
  for (const id of [...plans.keys()].sort())
    if (!known?.plans.includes(id))
      await query("INSERT INTO gantry.plans VALUES ($1, $2) ON CONFLICT DO NOTHING", id, plans.get(id));
  const replacers = new Map(
    stored.flatMap(({ run, admission }) =>
      "replaced" in admission ? admission.replaced.map((old) => [old, run.id]) : [],
    ),
  );
  for (const [old, id] of [...replacers].sort()) await endRun(query, queue, old, "cancelled", replacedBy(id));

  if (stored.length > 0) {
    const rows = await query<{ id: string; at: number | null; isLease: boolean }>(
      INSERT,
      JSON.stringify(stored.map(rowOf)),
    );
    await queue.add(
      query,
      rows.flatMap(({ at, ...alarm }) => (at === null ? [] : { ...alarm, at })),
    );
    const live = stored.filter(({ admission }) => admission.status === "added");
    await holdKeys(
      query,
      live.flatMap(({ run }) => keysOf(run).map((key) => ({ key, run: run.id }))),
    );
  }
  return judged.map(({ admission }) => admission);
}

function admissionOf({ run, leased }: Arrival, first: string | undefined, holders: Map<string, string>): Admission {
  if (first) return { status: "repeat", id: first };
  const admission = judge(run.exclusive.map(({ key, onConflict }) => ({ onConflict, by: holders.get(key) })));
  return admission.status === "added" && leased ? { ...admission, lease: { id: run.id, epoch: 1 } } : admission;
}

function rowOf({ run, leased, input, admission }: Arrival & { admission: Admission }): object {
  const { id, workflow, trigger, plan, delivery } = run;
  const start = leased ? { status: "running", wake_at: LEASE_MS } : { status: "waiting", wake_at: 0 };
  const life = admission.status === "skipped" ? { status: "skipped" } : start;
  const keys = JSON.stringify(keysOf(run));
  return { id, workflow, trigger, ...life, epoch: Number(leased), plan: plan.id, delivery, keys, input };
}
