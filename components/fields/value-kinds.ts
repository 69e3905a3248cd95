import type { Schema } from "@cfworker/json-schema";
import { isRecord } from "../../lib/project/values.ts";

/** How a value is edited. `template` is text in a place where only a template can be right. */
export type ValueKind = "text" | "template" | "choice" | "number" | "boolean" | "list" | "object" | "null";

const ANY_KIND: ValueKind[] = ["text", "number", "boolean", "list", "object", "null"];

const BY_TYPE = new Map<unknown, ValueKind>([
  ["string", "text"],
  ["number", "number"],
  ["integer", "number"],
  ["boolean", "boolean"],
  ["array", "list"],
  ["object", "object"],
  ["null", "null"],
]);

export function choicesOf(shapes: Schema[]): unknown[] {
  const choices = shapes.flatMap((shape) =>
    Array.isArray(shape.enum) ? shape.enum : "const" in shape ? [shape.const] : [],
  );
  return [...new Set(choices)];
}

export function kindOfShape(shape: Schema): ValueKind | undefined {
  if (choicesOf([shape]).length > 0) return "choice";
  return BY_TYPE.get(shape.type ?? (shape.properties && "object"));
}

/** The kinds that a field offers. The first is the one that it starts as. */
export function kindsOf(shapes: Schema[]): ValueKind[] {
  const kinds = new Set(shapes.flatMap((shape) => kindOfShape(shape) ?? ANY_KIND));
  if (!kinds.has("text")) kinds.add("template");
  return [...kinds].sort((a, b) => Number(a === "null") - Number(b === "null"));
}

/** Goes by the value's own type and never by its look, so `007` stays text. */
export function kindOfValue(value: unknown, shapes: Schema[]): ValueKind {
  if (choicesOf(shapes).includes(value)) return "choice";
  if (typeof value === "string") return kindsOf(shapes).includes("text") ? "text" : "template";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  if (Array.isArray(value)) return "list";
  return isRecord(value) ? "object" : "null";
}

export function blankOf(kind: ValueKind, shapes: Schema[]): unknown {
  const blanks = {
    text: "",
    template: "",
    choice: choicesOf(shapes)[0],
    number: 0,
    boolean: false,
    list: [],
    object: {},
    null: null,
  };
  return blanks[kind];
}
