import { create } from "zustand";

/** What a test run has to show on a step. */
export interface RunMark {
  status?: "running" | "ok" | "error" | "skipped" | "waiting";
  /** How long it took. */
  ms?: number;
  /** Shown in place of the time, such as `3/5` in a loop. */
  note?: string;
  /** Its result was made up from a schema. */
  madeUp?: boolean;
  /** Its result is fixed, so a run does not carry it out. */
  pinned?: boolean;
}

/** By workflow name, and then by step id. */
export const useRunMarks = create<{ marks: Map<string, Map<string, RunMark>> }>(() => ({ marks: new Map() }));

/** Replaces all marks of one workflow. */
export function setRunMarks(workflow: string, steps: Map<string, RunMark>): void {
  useRunMarks.setState(({ marks }) => ({ marks: new Map(marks).set(workflow, steps) }));
}

export function clearRunMarks(): void {
  useRunMarks.setState({ marks: new Map() });
}
