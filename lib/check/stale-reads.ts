import type { CheckedStep, CheckedWorkflow, ProjectContext } from "./checked.ts";
import { calledBy, waits } from "./holds.ts";
import { quote } from "./words.ts";

/** The latest wait or read on any path to a step. `waits` counts the waits on the way to it, itself included. */
interface Mark {
  id: string;
  waits: number;
}

export function reads(checked: CheckedStep, project: ProjectContext): boolean {
  const { type, effect } = checked.plan;
  return ((type === "api_call" || type === "http") && !effect) || Boolean(calledBy(checked, project)?.reads);
}

/** Warns of a destructive step that acts, after a wait, on what was true before it. */
export function checkStaleReads({ steps, waits: hasWait }: CheckedWorkflow, project: ProjectContext): void {
  if (!hasWait) return;
  const marks = new Map<string, { wait?: Mark; read?: Mark }>();
  for (const checked of steps) {
    const { id, after = [], effect } = checked.plan;
    const latest = (kind: "wait" | "read"): Mark | undefined =>
      after.flatMap((before) => marks.get(before)?.[kind] ?? []).sort((a, b) => b.waits - a.waits)[0];
    const wait = latest("wait");
    const passed = wait?.waits ?? 0;
    const read = reads(checked, project) ? { id, waits: passed } : latest("read");
    if (effect === "destructive" && wait && read && read.waits < passed) {
      const message = `The destructive step ${quote(id)} relies on what ${quote(read.id)} read before the wait ${quote(wait.id)}, which may no longer be true.`;
      const fix = `Read it again in a step that has \`dependsOn: [${wait.id}]\`, and decide by that.`;
      checked.report.warning("stale-read", message, fix);
    }
    marks.set(id, { read, wait: waits(checked, project) ? { id, waits: passed + 1 } : wait });
  }
}
