// A run as each store's table has it.
import type { Entry } from "../../../lib/engine/journal.ts";
import type { RunStatus, RunSummary, StoredRun } from "./store.ts";

export interface SummaryRow {
  id: string;
  workflow: string;
  trigger: string;
  status: RunStatus;
  created_at: number;
  wake_at: number | null;
  ended_at: number | null;
}

export interface RunRow extends SummaryRow {
  epoch: number;
  retries: number;
  plan: string;
  input: string;
  result: string | null;
}

export function summaryOf({ id, workflow, trigger, status, ...times }: SummaryRow): RunSummary {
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

export function storedRunOf(row: RunRow, entries: [string, Entry][]): StoredRun {
  return {
    ...summaryOf(row),
    epoch: row.epoch,
    retries: row.retries,
    planId: row.plan,
    input: JSON.parse(row.input),
    ...(row.result !== null && { result: JSON.parse(row.result) }),
    entries,
  };
}
