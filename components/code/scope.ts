import type { Schema } from "@cfworker/json-schema";
import { createContext } from "react";
import { objectOf, UNKNOWN } from "../../lib/check/types/forms.ts";
import { link } from "../../lib/check/types/refs.ts";
import type { Step } from "../../lib/project/schema.ts";
import { graphOf } from "../canvas/graph.ts";
import type { Scopes } from "../problems/check-text.ts";
import type { OpenWorkflow } from "../store/document.ts";

/** What the code in the fields below can read. It is a function, since only completing needs the answer. */
export const ScopeContext = createContext<() => Schema>(() => UNKNOWN);

const TEXT: Schema = { type: "string" };

/** The step and all that run after it: reading any of them would make a cycle. */
function downstreamOf({ workflow }: OpenWorkflow, id: string): Set<string> {
  const next = new Map<string, string[]>(workflow.steps.map((step) => [step.id, []]));
  for (const { from, to } of graphOf(workflow).links) next.get(from)?.push(to);
  const found = new Set([id]);
  for (const from of found) for (const to of next.get(from) ?? []) found.add(to);
  return found;
}

/** The scope of a step's code, or without a step, of the workflow's output. */
export function scopeOf(open: OpenWorkflow, scopes: Scopes, step?: Step): Schema {
  const known = scopes?.[open.workflowIndex];
  const results = new Map(Object.entries(known?.results ?? {}));
  const later = step ? downstreamOf(open, step.id) : new Set();
  const steps = open.workflow.steps
    .filter(({ id }) => !later.has(id))
    .map(({ id }): [string, Schema] => [
      id,
      objectOf(Object.entries({ result: link(results.get(id) ?? UNKNOWN), status: TEXT, errors: { type: "array" } })),
    ]);
  const variables = (open.project.env ?? []).filter(({ secret }) => secret === false || step?.type === "http");

  const names = new Map<string, Schema>();
  if (step && "forEach" in step)
    names.set(step.as ?? "item", link(new Map(Object.entries(known?.items ?? {})).get(step.id) ?? UNKNOWN));
  names.set("params", link(known?.params ?? UNKNOWN)).set("steps", objectOf(steps));
  if (variables.length > 0) names.set("env", objectOf(variables.map(({ name }) => [name, TEXT])));
  names.set("self", objectOf(Object.entries({ _id: TEXT, username: TEXT, name: TEXT })));
  return objectOf([...names]);
}

export function eventScope(payload: Schema = UNKNOWN): Schema {
  return objectOf([["event", link(payload)]]);
}
