import type { RunStatus, RunSummary, Store, StoredRun } from "../store.ts";
import type { Database } from "./database.ts";

interface SummaryRow {
  id: string;
  workflow: string;
  trigger: string;
  status: RunStatus;
  created_at: number;
  wake_at: number | null;
  ended_at: number | null;
}

interface RunRow extends SummaryRow {
  epoch: number;
  retries: number;
  plan: string;
  input: string;
  result: string | null;
}

function summaryOf({ id, workflow, trigger, status, ...times }: SummaryRow): RunSummary {
  return {
    id,
    workflow,
    trigger,
    status,
    createdAt: times.created_at,
    ...(times.wake_at !== null && { wakeAt: times.wake_at }),
    ...(times.ended_at !== null && { endedAt: times.ended_at }),
  };
}

export function listRuns(database: Database, { status, workflow, limit }: Parameters<Store["list"]>[0]): RunSummary[] {
  const sql = `SELECT id, workflow, trigger, status, created_at, wake_at, ended_at FROM runs
    WHERE status = coalesce(?, status) AND workflow = coalesce(?, workflow) ORDER BY rowid DESC LIMIT ?`;
  return database.rows<SummaryRow>(sql, status, workflow, limit).map(summaryOf);
}

export function readRun(database: Database, id: string): StoredRun | undefined {
  const [row] = database.rows<RunRow>("SELECT * FROM runs WHERE id = ?", id);
  if (!row) return undefined;
  const sql = "SELECT address, entry FROM entries WHERE run = ? ORDER BY rowid";
  return {
    ...summaryOf(row),
    epoch: row.epoch,
    retries: row.retries,
    planId: row.plan,
    input: JSON.parse(row.input),
    ...(row.result !== null && { result: JSON.parse(row.result) }),
    entries: database
      .rows<{ address: string; entry: string }>(sql, id)
      .map(({ address, entry }) => [address, JSON.parse(entry)]),
  };
}
