import type { Entry } from "../../../../lib/engine/journal.ts";
import { type RunRow, type SummaryRow, storedRunOf, summaryOf } from "../rows.ts";
import type { RunSummary, Store, StoredRun } from "../store.ts";
import type { Query } from "./database.ts";
import { indexKeyOf } from "./schema.ts";

export async function listRuns(query: Query, filter: Parameters<Store["list"]>[0]): Promise<RunSummary[]> {
  const sql = `SELECT id, workflow, trigger, status, created_at, wake_at, ended_at FROM gantry.runs
    WHERE status = coalesce($1, status) AND workflow = coalesce($2, workflow) ORDER BY position DESC LIMIT $3`;
  return (await query<SummaryRow>(sql, filter.status, filter.workflow, filter.limit)).map(summaryOf);
}

/** Oldest first. */
export async function readRuns(query: Query, ids: string[]): Promise<StoredRun[]> {
  if (ids.length === 0) return [];
  const sql = `SELECT *, ARRAY(SELECT pair FROM gantry.entries WHERE run = id ORDER BY entries.position) AS pairs
    FROM gantry.runs WHERE id = ANY ($1) ORDER BY position`;
  const rows = await query<RunRow & { pairs: string[] }>(sql, ids);
  return rows.map(({ pairs, ...row }) => storedRunOf(row, JSON.parse(`[${pairs.join()}]`)));
}

export function entryRowOf(pair: [string, Entry]): { address: string; pair: string } {
  return { address: indexKeyOf(pair[0]), pair: JSON.stringify(pair) };
}
