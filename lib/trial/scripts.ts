import { simple } from "acorn-walk";
import type { StepPlan } from "../engine/plan.ts";
import { parseScript, type Script } from "../expression/script.ts";
import { parseTemplate } from "../expression/template.ts";

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

export function templatesIn(value: unknown): Script[] {
  return stringsIn(value)
    .flatMap((text) => parseTemplate(text))
    .filter((part) => typeof part !== "string");
}

/** A transform's expression comes first. */
export function scriptsOf(step: StepPlan): Script[] {
  if (step.type === "conditional") return [parseScript(step.condition)];
  if (step.type === "transform") return [parseScript(step.expression), ...templatesIn(step.forEach)];
  const templated = Object.entries(step).filter(([key]) => key !== "label" && !key.endsWith("Schema"));
  return templatesIn(templated);
}

/** The keys of its object literals too, since those are often tables to look a value up in. */
export function literalsIn({ ast }: Script): unknown[] {
  const literals: unknown[] = [];
  simple(ast, {
    Literal: ({ value }) => literals.push(value),
    Property: ({ key }) => literals.push(key.type === "Literal" ? key.value : key.type === "Identifier" && key.name),
  });
  return literals;
}
