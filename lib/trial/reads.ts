import { simple } from "acorn-walk";
import type { StepPlan, WorkflowPlan } from "../engine/plan.ts";
import { parseScript, type Reference, type Script } from "../expression/script.ts";
import { parseTemplate } from "../expression/template.ts";

/** Such as `steps`, `a`, `result`, `items`, `map`. */
export interface Read {
  path: string[];
  /** The last key is a method. */
  isCalled: boolean;
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** What a workflow's templates and expressions read. It tells the shape of a value that has no schema. */
export function readsOf(workflow: WorkflowPlan): Read[] {
  const scripts = [...workflow.steps.flatMap(scriptsOf), ...templatesIn(workflow.output)];
  const lists = workflow.steps.flatMap((step) => ("forEach" in step ? templatesIn(step.forEach) : []));
  const looped = lists.flatMap(({ path }) => (path ? [{ path: [...keysOf(path), "map"], isCalled: true }] : []));
  return [...looped, ...scripts.flatMap(readsIn)];
}

/** The reads that go through `prefix`, without it. */
export function readsBelow(reads: Read[], prefix: string[]): Read[] {
  const below = reads.filter(({ path }) => prefix.every((key, index) => path[index] === key));
  return below.map((read) => ({ ...read, path: read.path.slice(prefix.length) }));
}

const keysOf = ({ root, path }: Reference): string[] => [root, ...path];

function scriptsOf(step: StepPlan): Script[] {
  if (step.type === "conditional") return [parseScript(step.condition)];
  if (step.type === "transform") return [parseScript(step.expression), ...templatesIn(step.forEach)];
  const templated = Object.entries(step).filter(([key]) => key !== "label" && !key.endsWith("Schema"));
  return templatesIn(templated);
}

function templatesIn(value: unknown): Script[] {
  return stringsIn(value)
    .flatMap((text) => parseTemplate(text))
    .filter((part) => typeof part !== "string");
}

function readsIn({ ast, references, source }: Script): Read[] {
  // After `const data = steps.a.result`, `data.x` reads `steps.a.result.x`.
  const variables = new Map<string, string[]>();
  const expand = ({ root, path }: Reference): string[] => [...(variables.get(root) ?? [root]), ...path];
  simple(ast, {
    VariableDeclarator({ id, init }) {
      const value = references.find(({ start, end }) => start === init?.start && end === init.end);
      if (!value) return;
      if (id.type === "Identifier") variables.set(id.name, expand(value));
      for (const member of id.type === "ObjectPattern" ? id.properties : []) {
        if (member.type !== "Property" || member.key.type !== "Identifier" || member.value.type !== "Identifier")
          continue;
        variables.set(member.value.name, [...expand(value), member.key.name]);
      }
    },
  });
  return references.map((reference) => ({ path: expand(reference), isCalled: source[reference.end] === "(" }));
}
