import type { Schema } from "@cfworker/json-schema";
import { createContext } from "react";
import type { Step } from "../../lib/project/schema.ts";
import { graphOf } from "../canvas/graph.ts";
import { ANYTHING, standalone, type Typed } from "../fields/shapes.ts";
import type { Scopes } from "../problems/check-text.ts";
import type { OpenWorkflow } from "../store/document.ts";

/** What the code in the fields below can read. It is a function, since only completing needs the answer. */
export const ScopeContext = createContext<() => Typed>(() => ANYTHING);

const TEXT: Schema = { type: "string" };

function object(members: [string, Schema][]): Schema {
  return { type: "object", properties: Object.fromEntries(members) };
}

/** The step and all that run after it: reading any of them would make a cycle. */
function downstreamOf({ workflow }: OpenWorkflow, id: string): Set<string> {
  const next = new Map<string, string[]>(workflow.steps.map((step) => [step.id, []]));
  for (const { from, to } of graphOf(workflow).links) next.get(from)?.push(to);
  const found = new Set([id]);
  for (const from of found) for (const to of next.get(from) ?? []) found.add(to);
  return found;
}

/** The scope of a step's code, or without a step, of the workflow's output. */
export function scopeOf(open: OpenWorkflow, scopes: Scopes, step?: Step): Typed {
  const known = scopes?.[open.workflowIndex];
  const results = new Map(Object.entries(known?.results ?? {}));
  const later = step ? downstreamOf(open, step.id) : new Set();
  const steps = open.workflow.steps
    .filter(({ id }) => !later.has(id))
    .map(({ id }): [string, Schema] => [
      id,
      object(Object.entries({ result: results.get(id) ?? {}, status: TEXT, errors: { type: "array" } })),
    ]);
  const variables = (open.project.env ?? []).filter(({ secret }) => secret === false || step?.type === "http");

  const names = new Map<string, Schema>();
  if (step && "forEach" in step)
    names.set(step.as ?? "item", new Map(Object.entries(known?.items ?? {})).get(step.id) ?? {});
  names.set("params", known?.params ?? {}).set("steps", object(steps));
  if (variables.length > 0) names.set("env", object(variables.map(({ name }) => [name, TEXT])));
  names.set("self", object(Object.entries({ _id: TEXT, username: TEXT, name: TEXT })));
  return standalone(object([...names]));
}

export function eventScope(payload: Schema = {}): Typed {
  return standalone(object([["event", payload]]));
}
