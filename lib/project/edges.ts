import { type Code, codeOfStep, stepRead } from "./code.ts";
import { listAt, memberOf } from "./values.ts";

/** `to` waits for `from`. */
export interface Edge {
  from: string;
  to: string;
  kind: "dependsOn" | "reference" | "then" | "else";
}

/** The keys of a step that name other steps. */
export const LINK_KEYS = ["dependsOn", "thenStep", "elseStep"];

/** The ids under one of `LINK_KEYS`, as a list. */
export function idsAt(step: unknown, key: string): string[] {
  return [memberOf(step, key)].flat().filter((id) => typeof id === "string");
}

/**
 * Each edge between two steps that exist, once for each kind. The workflow may be unchecked. A caller that has already
 * parsed the steps' code passes `codeOf`.
 */
export function edgesOf(workflow: unknown, codeOf: (step: unknown, index: number) => Code[] = codeOfStep): Edge[] {
  const steps = listAt(workflow, "steps");
  const ids = new Set(steps.map((step) => memberOf(step, "id")));
  const existing = (others: (string | undefined)[]): string[] =>
    [...new Set(others)].filter((other) => other !== undefined).filter((other) => ids.has(other));

  return steps.flatMap((step, index): Edge[] => {
    const id = memberOf(step, "id");
    if (typeof id !== "string") return [];
    const read = codeOf(step, index).flatMap(({ references }) => references.map(stepRead));
    return [
      ...existing(idsAt(step, "dependsOn")).map((from): Edge => ({ from, to: id, kind: "dependsOn" })),
      ...existing(read).map((from): Edge => ({ from, to: id, kind: "reference" })),
      ...existing(idsAt(step, "thenStep")).map((to): Edge => ({ from: id, to, kind: "then" })),
      ...existing(idsAt(step, "elseStep")).map((to): Edge => ({ from: id, to, kind: "else" })),
    ];
  });
}
