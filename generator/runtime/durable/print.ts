import type { Entry } from "../../../lib/engine/journal.ts";
import type { RunSummary, StoredRun } from "../store/store.ts";
import { describeError, oneLine } from "./failure.ts";
import type { Input } from "./job.ts";

const LONGEST_VALUE = 160;

export function printList(runs: RunSummary[]): string {
  if (runs.length === 0) return "No runs.";
  const rows = runs.map((run) => [run.id, run.workflow, run.trigger, timeOf(run.createdAt), statusOf(run)]);
  return table([["ID", "WORKFLOW", "TRIGGER", "STARTED", "STATUS"], ...rows]);
}

export function printRun(run: StoredRun): string {
  const { args } = run.input as Input;
  const { output, errors = [] } = run.result ?? {};
  const facts = [
    ["Run", run.id],
    ["Workflow", run.workflow],
    ["Trigger", run.trigger],
    ["Status", statusOf(run)],
    ["Started", timeOf(run.createdAt)],
    ...(run.endedAt ? [["Ended", timeOf(run.endedAt)]] : []),
    ...(args === undefined ? [] : [["Arguments", brief(args)]]),
    ...(output ? [["Output", brief(output)]] : []),
    ...errors.map((error) => ["Error", describeError(error)]),
  ];
  const steps = run.entries.map(([address, entry]) => [oneLine(address), ...cellsOf(entry, run)]);
  return `${table(facts)}\n\n${steps.length > 0 ? table([["STEP", "STATUS", ""], ...steps]) : "No step has begun."}`;
}

function cellsOf({ status, input, intent, result, errors, outcomeUnknown }: Entry, run: RunSummary): string[] {
  const isInDoubt = outcomeUnknown || (status === "started" && intent?.sent && !result && run.status !== "running");
  const shown = status === "ok" ? (result ?? input) : input;
  return [isInDoubt ? "unknown" : status, errors ? oneLine(errors.join(" ")) : brief(shown)];
}

function statusOf({ status, wakeAt = 0 }: RunSummary): string {
  if (status === "running" && wakeAt < Date.now()) return "interrupted; the next server takes it up";
  return status === "waiting" ? `waiting until ${timeOf(wakeAt)}` : status;
}

const timeOf = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, "");

function brief(value: unknown): string {
  const text = oneLine(JSON.stringify(value) ?? "");
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function table(rows: string[][]): string {
  const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths?.[column] ?? 0)).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}
