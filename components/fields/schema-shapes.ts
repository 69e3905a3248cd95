import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, memberOf } from "../../lib/project/values.ts";

/** What the builder's menu calls a schema: a `type`, `choice`, `any`, or the `$ref` to a shared one. */
export type Shape = string;

export const SHAPES: [Shape, string][] = [
  ["string", "text"],
  ["number", "number"],
  ["integer", "whole number"],
  ["boolean", "yes or no"],
  ["choice", "choice"],
  ["array", "list"],
  ["object", "object"],
  ["any", "anything"],
];

const COUNT: Schema = { type: "integer" };
const NUMBER: Schema = { type: "number" };
const FOR_NUMBERS = { minimum: NUMBER, maximum: NUMBER };

/** By shape, the keywords that a menu offers. Any other can be added by its name. */
const OFFERED = new Map<Shape, Record<string, Schema>>([
  [
    "string",
    {
      format: { enum: ["email", "uri", "date", "date-time"] },
      pattern: { type: "string" },
      minLength: COUNT,
      maxLength: COUNT,
    },
  ],
  ["number", FOR_NUMBERS],
  ["integer", FOR_NUMBERS],
  ["array", { minItems: COUNT, maxItems: COUNT, uniqueItems: { type: "boolean" } }],
  ["object", { additionalProperties: { type: ["boolean", "object"] } }],
]);

/** By shape, the keywords that have controls of their own. */
const BUILT = new Map<Shape, string[]>([
  ["choice", ["type", "enum"]],
  ["array", ["type", "items"]],
  ["object", ["type", "properties", "required"]],
  ["other", []],
]);

/** These hold for a value of any type. */
const WORDS = /^(?:title|description|\$comment|\$defs|definitions|x-.*)$/;

export function shapeOf(schema: unknown): Shape {
  const [$ref, type, choices] = ["$ref", "type", "enum"].map((key) => memberOf(schema, key));
  if (typeof $ref === "string") return $ref;
  if (Array.isArray(choices) && choices.every((choice) => typeof choice === "string")) return "choice";
  if (typeof type === "string") return type;
  if (memberOf(schema, "properties") !== undefined) return "object";
  return isRecord(schema) && Object.keys(schema).every((key) => WORDS.test(key)) ? "any" : "other";
}

/** The schema as another shape, without the keywords that would then be wrong. */
export function withShape(schema: unknown, shape: Shape): Record<string, unknown> {
  const offered = OFFERED.get(shape) ?? {};
  const kept = Object.entries(isRecord(schema) ? schema : {}).filter(
    ([key]) => WORDS.test(key) || Object.hasOwn(offered, key),
  );
  return { ...blankOf(shape), ...Object.fromEntries(kept) };
}

function blankOf(shape: Shape): Record<string, unknown> {
  if (shape.startsWith("#")) return { $ref: shape };
  if (shape === "choice") return { type: "string", enum: [] };
  if (shape === "array") return { type: "array", items: { type: "string" } };
  return shape === "any" ? {} : { type: shape };
}

/** The keywords that have no control of their own, but for those `shown` elsewhere, and the schema of their form. */
export function detailsOf(schema: unknown, shown: string[]): { value: Record<string, unknown>; form: Schema } {
  const shape = shapeOf(schema);
  const built = [...shown, ...(BUILT.get(shape) ?? [memberOf(schema, "$ref") === undefined ? "type" : "$ref"])];
  const entries = Object.entries(isRecord(schema) ? schema : {});
  const ofDefault = Object.fromEntries(entries.filter(([key]) => ["type", "enum", "items"].includes(key)));
  const properties = { default: ofDefault, title: { type: "string" } satisfies Schema, ...OFFERED.get(shape) };
  return {
    value: Object.fromEntries(entries.filter(([key]) => !built.includes(key))),
    form: { type: "object", properties, additionalProperties: true },
  };
}
