import type { EventTriggerPlan } from "../../../lib/engine/plan.ts";
import { parseScript, type Script } from "../../../lib/expression/script.ts";
import { parseTemplate } from "../../../lib/expression/template.ts";

/** The paths below `event` that code reads. An empty one reads it whole. */
export type Reads = string[][];

export function eventReads({ when, params }: EventTriggerPlan): Reads {
  const scripts = [...(when === undefined ? [] : [parseScript(when)]), ...scriptsIn(params)];
  return scripts.flatMap(({ references }) => references.filter(({ root }) => root === "event").map(({ path }) => path));
}

function scriptsIn(value: unknown): Script[] {
  if (typeof value === "string") return parseTemplate(value).filter((part) => typeof part !== "string");
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scriptsIn) : [];
}

/** What is read of one member. */
export function below(reads: Reads, member: string): Reads {
  return reads.filter(([key = member]) => key === member).map((path) => path.slice(1));
}

export function goesBeyond(reads: Reads, known: string[]): boolean {
  return reads.some(([key]) => key === undefined || !known.includes(key));
}
