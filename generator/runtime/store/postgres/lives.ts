// How a run ends, and begins again. Each function is called inside a transaction.
import type { RunResult } from "../../../../lib/engine/outcome.ts";
import type { Retry, RunStatus } from "../store.ts";
import { NOW, type Query } from "./database.ts";
import { holdersOf, holdKeys, lockNames } from "./keys.ts";
import type { Queue } from "./queue.ts";
import { indexKeyOf } from "./schema.ts";

/** `false` if it had ended already. */
export async function endRun(
  query: Query,
  queue: Queue,
  id: string,
  status: RunStatus,
  result: RunResult,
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
  await lockNames(query, keys);
  const [conflict] = (await holdersOf(query, keys)).values();
  if (conflict) return { conflict };
  await holdKeys(
    query,
    keys.map((key) => ({ key, run: id })),
  );
  await query("DELETE FROM gantry.entries WHERE run = $1 AND address = ANY ($2)", id, forget.map(indexKeyOf));
  await query(
    `UPDATE gantry.runs SET status = 'waiting', wake_at = ${NOW}, ended_at = NULL, result = NULL, retries = retries + 1
      WHERE id = $1`,
    id,
  );
  await queue.replace(query, { id });
  return "retried";
}
