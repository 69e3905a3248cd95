import { type RunRow, type SummaryRow, storedRunOf, summaryOf } from "../rows.ts";
import type { RunSummary, Store, StoredRun } from "../store.ts";
import type { Database } from "./database.ts";

export function listRuns(database: Database, { status, workflow, limit }: Parameters<Store["list"]>[0]): RunSummary[] {
  const sql = `SELECT id, workflow, trigger, status, created_at, wake_at, ended_at FROM runs
    WHERE status = coalesce(?, status) AND workflow = coalesce(?, workflow) ORDER BY rowid DESC LIMIT ?`;
  return database.rows<SummaryRow>(sql, status, workflow, limit).map(summaryOf);
}

export function readRun(database: Database, id: string): StoredRun | undefined {
  const [row] = database.rows<RunRow>("SELECT * FROM runs WHERE id = ?", id);
  if (!row) return undefined;
  const sql = "SELECT address, entry FROM entries WHERE run = ? ORDER BY rowid";
  const entries = database.rows<{ address: string; entry: string }>(sql, id);
  return storedRunOf(
    row,
    entries.map(({ address, entry }) => [address, JSON.parse(entry)]),
  );
}
