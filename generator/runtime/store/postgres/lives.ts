// How a run begins and ends. Each function is called inside a transaction.
import type { RunResult } from "../../../../lib/engine/outcome.ts";
import { judge, replacedBy } from "../conflicts.ts";
import { type Admission, LEASE_MS, type NewRun, type Retry, type RunStatus } from "../store.ts";
import { NOW, type Query } from "./database.ts";
import { LOCK_CLASS, PLANS_LOCK } from "./locks.ts";
import type { Queue } from "./queue.ts";
import { indexKeyOf } from "./schema.ts";

const INSERT = `
  INSERT INTO gantry.runs (id, workflow, trigger, status, epoch, created_at, wake_at, plan, delivery, keys, input)
  VALUES ($1, $2, $3, $4, $5, ${NOW}, ${NOW} + $6, $7, $8, $9, $10) RETURNING wake_at`;

export async function addRun(query: Query, queue: Queue, run: NewRun, leased: boolean): Promise<Admission> {
  const { id, plan, exclusive, delivery } = run;
  const keys = exclusive.map(({ key }) => key);
  await lock(query, [...keys, delivery]);
  const [found] = await query<{ first: string | null; hasPlan: boolean }>(
    `SELECT (SELECT id FROM gantry.runs WHERE delivery = $1) AS first,
      EXISTS (SELECT FROM gantry.plans WHERE id = $2) AS "hasPlan"`,
    ...[delivery, plan.id],
  );
  if (found?.first) return { status: "repeat", id: found.first };
  const holders = await holdersOf(query, keys);
  const admission = judge(exclusive.map(({ key, onConflict }) => ({ onConflict, by: holders.get(key) })));
  if (admission.status === "busy") return admission;

  if (!found?.hasPlan)
    await query("INSERT INTO gantry.plans VALUES ($1, $2) ON CONFLICT DO NOTHING", plan.id, plan.text);
  const [added] = await query<{ wake_at: number }>(
    INSERT,
    ...[id, run.workflow, run.trigger, leased ? "running" : "waiting", Number(leased), leased ? LEASE_MS : 0],
    ...[plan.id, delivery, JSON.stringify(keys), JSON.stringify(run.input)],
  );
  if (admission.status === "skipped") {
    await endRun(query, queue, id, "skipped");
    return admission;
  }
  for (const old of admission.replaced) await endRun(query, queue, old, "cancelled", replacedBy(id));
  await holdKeys(query, id, keys);
  await queue.add(query, [{ id, at: added?.wake_at, isLease: leased }]);
  return { ...admission, ...(leased && { lease: { id, epoch: 1 } }) };
}

/** `false` if it had ended already. */
export async function endRun(
  query: Query,
  queue: Queue,
  id: string,
  status: RunStatus,
  result?: RunResult,
): Promise<boolean> {
  const sql = `UPDATE gantry.runs SET status = $2, result = $3, wake_at = NULL, ended_at = ${NOW}
    WHERE id = $1 AND ended_at IS NULL RETURNING id`;
  if ((await query(sql, id, status, JSON.stringify(result))).length === 0) return false;
  // A statement of its own, which sees a turn that the run took while the one before waited for its row.
  await query("WITH freed AS (DELETE FROM gantry.keys WHERE run = $1) DELETE FROM gantry.turns WHERE run = $1", id);
  await queue.remove(query, [id]);
  return true;
}

export async function retryRun(query: Query, queue: Queue, id: string, forget: string[]): Promise<Retry> {
  const sql = "SELECT keys FROM gantry.runs WHERE id = $1 AND status IN ('failed', 'cancelled') FOR UPDATE";
  const [row] = await query<{ keys: string }>(sql, id);
  if (!row) return "not-failed";
  const keys: string[] = JSON.parse(row.keys);
  await lock(query, keys);
  const [conflict] = (await holdersOf(query, keys)).values();
  if (conflict) return { conflict };
  await holdKeys(query, id, keys);
  await query("DELETE FROM gantry.entries WHERE run = $1 AND address = ANY ($2)", id, forget.map(indexKeyOf));
  await query(
    `UPDATE gantry.runs SET status = 'waiting', wake_at = ${NOW}, ended_at = NULL, result = NULL, retries = retries + 1
      WHERE id = $1`,
    id,
  );
  await queue.replace(query, { id });
  return "retried";
}

/** Transactions that want one key or delivery take turns. All lock in one order, so no two wait for each other. */
async function lock(query: Query, names: (string | undefined)[]): Promise<void> {
  const sql = `SELECT pg_advisory_xact_lock_shared($1, $2), count(pg_advisory_xact_lock(hash))
    FROM (SELECT hashtextextended(name, 0) AS hash FROM unnest($3::text[]) AS name ORDER BY hash) AS hashes`;
  await query(sql, LOCK_CLASS, PLANS_LOCK, names);
}

async function holdersOf(query: Query, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const rows = await query<{ key: string; run: string }>("SELECT * FROM gantry.keys WHERE key = ANY ($1)", keys);
  return new Map(rows.map(({ key, run }) => [key, run]));
}

async function holdKeys(query: Query, id: string, keys: string[]): Promise<void> {
  if (keys.length > 0) await query("INSERT INTO gantry.keys SELECT unnest($1::text[]), $2", keys, id);
}
