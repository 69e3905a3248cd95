// How a run begins and ends. Each function is called inside a write.
import type { RunResult } from "../../../../lib/engine/outcome.ts";
import { judge, replacedBy } from "../conflicts.ts";
import { type Admission, LEASE_MS, type NewRun, type Retry, type RunStatus } from "../store.ts";
import type { Database } from "./database.ts";

export function addRun(database: Database, run: NewRun, leased: boolean): Admission {
  const { id, plan, exclusive } = run;
  const [first] = database.rows<{ id: string }>("SELECT id FROM runs WHERE delivery = ?", run.delivery);
  if (first) return { status: "repeat", id: first.id };
  const admission = judge(exclusive.map(({ key, onConflict }) => ({ onConflict, by: holderOf(database, key) })));
  if (admission.status === "busy") return admission;

  const now = Date.now();
  const keys = exclusive.map(({ key }) => key);
  if (database.rows("SELECT 1 FROM plans WHERE id = ?", plan.id).length === 0)
    database.run("INSERT INTO plans VALUES (?, ?)", plan.id, plan.text);
  database.run(
    `INSERT INTO runs (id, workflow, trigger, status, epoch, created_at, wake_at, plan, delivery, keys, input)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[id, run.workflow, run.trigger, leased ? "running" : "waiting", Number(leased), now],
    ...[leased ? now + LEASE_MS : now, plan.id, run.delivery, JSON.stringify(keys), JSON.stringify(run.input)],
  );
  if (admission.status === "skipped") {
    endRun(database, id, "skipped");
    return admission;
  }
  for (const old of admission.replaced) endRun(database, old, "cancelled", replacedBy(id));
  holdKeys(database, id, keys);
  return { ...admission, ...(leased && { lease: { id, epoch: 1 } }) };
}

/** `false` if it had ended already. */
export function endRun(database: Database, id: string, status: RunStatus, result?: RunResult): boolean {
  const sql = "UPDATE runs SET status = ?, result = ?, wake_at = NULL, ended_at = ? WHERE id = ? AND ended_at IS NULL";
  database.run("DELETE FROM keys WHERE run = ?", id);
  database.run("DELETE FROM turns WHERE run = ?", id);
  return database.run(sql, status, JSON.stringify(result), Date.now(), id) > 0;
}

export function retryRun(database: Database, id: string, forget: string[]): Retry {
  const sql = "SELECT keys FROM runs WHERE id = ? AND status IN ('failed', 'cancelled')";
  const [row] = database.rows<{ keys: string }>(sql, id);
  if (!row) return "not-failed";
  const keys: string[] = JSON.parse(row.keys);
  const conflict = keys.map((key) => holderOf(database, key)).find(Boolean);
  if (conflict) return { conflict };
  holdKeys(database, id, keys);
  for (const address of forget) database.run("DELETE FROM entries WHERE run = ? AND address = ?", id, address);
  database.run(
    "UPDATE runs SET status = 'waiting', wake_at = ?, ended_at = NULL, result = NULL, retries = retries + 1 WHERE id = ?",
    Date.now(),
    id,
  );
  return "retried";
}

/** Gives how many it removed. */
export function pruneRuns(database: Database, endedBefore: number, limit: number): number {
  const ended = database.rows<{ id: string }>("SELECT id FROM runs WHERE ended_at < ? LIMIT ?", endedBefore, limit);
  for (const { id } of ended) {
    database.run("DELETE FROM entries WHERE run = ?", id);
    database.run("DELETE FROM runs WHERE id = ?", id);
  }
  return ended.length;
}

function holderOf(database: Database, key: string): string | undefined {
  return database.rows<{ run: string }>("SELECT run FROM keys WHERE key = ?", key)[0]?.run;
}

function holdKeys(database: Database, id: string, keys: string[]): void {
  for (const key of keys) database.run("INSERT INTO keys VALUES (?, ?)", key, id);
}
