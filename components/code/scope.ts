import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { objectOf, UNKNOWN } from "../../lib/check/types/forms.ts";
import { outcomeOf, SELF } from "../../lib/check/types/names.ts";
import { link } from "../../lib/check/types/refs.ts";
import type { Project, Step, Workflow } from "../../lib/project/schema.ts";
import { graphOf } from "../canvas/graph.ts";
import type { Types } from "../problems/check-text.ts";
import type { Site } from "./site.ts";

type Names = [string, Schema][];

/** A step, and then all that the links lead to from it, nearest first. */
function reachedFrom(id: string, links: [string, string][]): Set<string> {
  const next = new Map<string, string[]>(links.map(([from]) => [from, []]));
  for (const [from, to] of links) next.get(from)?.push(to);
  const found = new Set([id]);
  for (const from of found) for (const to of next.get(from) ?? []) found.add(to);
  return found;
}

/** The steps that a step can read without making a cycle. Those that it waits for already come first. */
function readableBy(workflow: Workflow, { id }: Step): string[] {
  const { ids, links } = graphOf(workflow);
  const later = reachedFrom(
    id,
    links.map(({ from, to }) => [from, to]),
  );
  const earlier = reachedFrom(
    id,
    links.map(({ from, to }) => [to, from]),
  );
  return [...new Set([...earlier, ...ids])].filter((other) => !later.has(other));
}

function ownNames(project: Project, { scopes, contentParams }: Types, site: Site): Names {
  if (!("workflowIndex" in site)) return [["params", link(contentParams?.[site.kind][site.index] ?? UNKNOWN)]];
  const workflow = project.workflows[site.workflowIndex];
  const known = scopes?.[site.workflowIndex];
  if (site.kind === "trigger") return [["event", link(known?.events[site.index] ?? UNKNOWN)]];
  const names: Names = [["params", link(known?.params ?? UNKNOWN)]];
  if (site.kind === "start" || !workflow) return names;

  const step = site.kind === "step" ? workflow.steps[site.index] : undefined;
  const typeIn = (types: Record<string, Schema> = {}, id: string): Schema =>
    link((Object.hasOwn(types, id) && types[id]) || UNKNOWN);
  if (site.kind === "step" && !site.isLoopList && step && "forEach" in step)
    names.unshift([step.as ?? "item", typeIn(known?.items, step.id)]);
  const ids = step ? readableBy(workflow, step) : workflow.steps.map(({ id }) => id);
  names.push(["steps", objectOf(ids.map((id) => [id, outcomeOf(typeIn(known?.results, id))]))]);
  return workflow.state ? [...names, ["state", link(known?.state ?? UNKNOWN)]] : names;
}

/** What code can read, as the schema of an object. The names come from the project, and their types from the checker. */
export function scopeAt(project: Project, types: Types, site: Site): Schema {
  const isRequest =
    site.kind === "step" &&
    !site.isLoopList &&
    project.workflows[site.workflowIndex]?.steps[site.index]?.type === "http";
  const variables = (project.env ?? []).filter(({ secret }) => secret === false || isRequest);
  const env: Names =
    variables.length > 0 ? [["env", objectOf(variables.map(({ name }) => [name, { type: "string" }]))]] : [];
  return objectOf([...ownNames(project, types, site), ...env, ["self", SELF]]);
}
