import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, listAt, memberOf } from "../../project/values.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { targetOf } from "./refs.ts";

/** The type of which nothing is known. It fits everywhere, and has every member. */
export const UNKNOWN: Schema = Object.freeze({});

const MOST_FORMS = 200;
const DEEPEST = 32;
const KINDS: Kind[] = ["string", "number", "boolean", "null", "array", "object"];

const cache = new WeakMap<Schema, Schema[]>();

/**
 * The alternatives of a schema, each free of `$ref`, `allOf`, `anyOf` and `oneOf`. Users' schemas get here unchecked,
 * so whatever is malformed, circular or too intricate is `UNKNOWN`.
 */
export function formsOf(schema: unknown, depth = 0): Schema[] {
  if (!isRecord(schema) || depth > DEEPEST) return [UNKNOWN];
  if (!("$ref" in schema || "allOf" in schema || "anyOf" in schema || "oneOf" in schema)) return [schema];
  const known = cache.get(schema);
  if (known) return known;
  cache.set(schema, [UNKNOWN]);

  const { $ref, allOf: _, anyOf, oneOf, ...own } = schema;
  const inner = (subschema: unknown): Schema[] => formsOf(subschema, depth + 1);
  const factors = [
    ...($ref === undefined ? [] : [inner(targetOf(schema))]),
    ...listAt(schema, "allOf").map(inner),
    ...[anyOf, oneOf].filter(Array.isArray).map((choices) => choices.flatMap(inner)),
  ];
  const count = factors.reduce((product, forms) => product * forms.length, 1);
  if (count === 0 || count > MOST_FORMS) return [UNKNOWN];
  const forms = factors.reduce((left, right) => left.flatMap((one) => right.map((other) => merge(one, other))), [own]);
  cache.set(schema, forms);
  return forms;
}

/** Never stricter than the two together. */
function merge(one: Schema, other: Schema): Schema {
  if (Object.keys(one).length === 0) return other;
  const merged = { ...other, ...one };
  if (one.required && other.required) merged.required = [...new Set([...requiredOf(one), ...requiredOf(other)])];
  if (one.properties && other.properties) merged.properties = { ...other.properties, ...one.properties };
  return merged;
}

/** `undefined` when it may be anything. */
export function kindsOf(schema: unknown): Set<Kind> | undefined {
  const kinds = new Set<Kind>();
  for (const form of formsOf(schema)) {
    const types = [form.type].flat().map((type) => (type === "integer" ? "number" : type));
    const own = valuesOf(form)?.map(kindOf) ?? KINDS.filter((kind) => types.includes(kind));
    if (own.length === 0) return undefined;
    for (const kind of own) kinds.add(kind);
  }
  return kinds;
}

/** The only values that a form allows, if it lists them. */
export function valuesOf(form: Schema): unknown[] | undefined {
  return "const" in form ? [form.const] : Array.isArray(form.enum) ? form.enum : undefined;
}

export function requiredOf(form: Schema): string[] {
  return listAt(form, "required").filter((key) => typeof key === "string");
}

export function keysOf(forms: Schema[]): string[] {
  return [...new Set(forms.flatMap(({ properties }) => (isRecord(properties) ? Object.keys(properties) : [])))];
}

/** The schema that a form gives to one of its `properties`. */
export function propertyOf(form: Schema, key: string): Schema | undefined {
  const property = memberOf(form.properties, key);
  return property === undefined ? undefined : schemaOr(property);
}

export function schemaOr(value: unknown): Schema {
  return isRecord(value) ? value : UNKNOWN;
}

/** It takes keys beyond its `properties` on purpose, or names none at all. */
export function isOpen({ properties, additionalProperties, patternProperties }: Schema): boolean {
  return (
    Boolean(patternProperties) || (additionalProperties === undefined ? !properties : additionalProperties !== false)
  );
}

export function unionOf(types: Schema[]): Schema {
  const [first = UNKNOWN, ...others] = new Set(types);
  if (types.includes(UNKNOWN) || others.length >= MOST_FORMS) return UNKNOWN;
  return others.length ? { anyOf: [first, ...others] } : first;
}

export function listOf(items: Schema): Schema {
  return { type: "array", items };
}

export function objectOf(members: [string, Schema][]): Schema {
  return { type: "object", properties: Object.fromEntries(members), required: members.map(([key]) => key) };
}
