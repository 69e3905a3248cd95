import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { formsOf, kindsOf, valuesOf } from "../../lib/check/types/forms.ts";
import { type Kind, kindOf } from "../../lib/check/types/kinds.ts";

/** How a value is edited. `template` is text in a place where only a template can be right. */
export type Control = Kind | "choice" | "template";

const ANY: Control[] = ["string", "number", "boolean", "array", "object", "null"];

export const CONTROL_NAMES: Record<Control, string> = {
  string: "text",
  template: "template",
  choice: "choice",
  number: "number",
  boolean: "boolean",
  array: "list",
  object: "object",
  null: "null",
};

export function choicesOf(schema: Schema): unknown[] {
  return [...new Set(formsOf(schema).flatMap((form) => valuesOf(form) ?? []))];
}

/** The controls that a field offers. The first is the one that it starts as. */
export function controlsFor(schema: Schema): Control[] {
  const controls = new Set(
    formsOf(schema).flatMap((form): Control[] => (valuesOf(form) ? ["choice"] : [...(kindsOf(form) ?? ANY)])),
  );
  if (!controls.has("string")) controls.add("template");
  return [...controls].sort((a, b) => Number(a === "null") - Number(b === "null"));
}

/** Goes by the value's own type and never by its look, so `007` stays text. */
export function controlOf(value: unknown, schema: Schema): Control {
  if (choicesOf(schema).includes(value)) return "choice";
  const kind = kindOf(value);
  return kind === "string" && !controlsFor(schema).includes(kind) ? "template" : kind;
}

export function blankOf(schema: Schema, control = controlsFor(schema)[0] ?? "string"): unknown {
  const [choice] = choicesOf(schema);
  return { string: "", template: "", choice, number: 0, boolean: false, array: [], object: {}, null: null }[control];
}
