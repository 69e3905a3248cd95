import type { Schema } from "@cfworker/json-schema";
import { isRecord, memberOf, pathOf, valueAt } from "../../lib/project/values.ts";

/** A schema, with the standalone one whose `$defs` it may refer to. */
export interface Typed {
  schema: Schema;
  root: Schema;
}

export const ANYTHING: Typed = { schema: {}, root: {} };

export function standalone(schema: Schema = {}): Typed {
  return { schema, root: schema };
}

/** `true`, or what is no schema at all, allows anything. */
export function asSchema(value: unknown): Schema {
  return isRecord(value) ? value : {};
}

function both(one: Schema, other: Schema): Schema {
  const properties = (one.properties || other.properties) && { ...one.properties, ...other.properties };
  const required = [one.required, other.required].flatMap((names) => (Array.isArray(names) ? names : []));
  return { ...one, ...other, ...(properties && { properties }), required };
}

/** The alternatives that a schema allows, each with at most one `type`, and no `$ref` or combination at its top. */
export function shapesOf({ schema, root }: Typed, followed: string[] = []): Schema[] {
  const { $ref, allOf, anyOf, oneOf, ...own } = schema;
  const inner = (part: unknown, refs = followed): Schema[] => shapesOf({ schema: asSchema(part), root }, refs);
  const types = [own.type].flat().map((type) => (type ? { ...own, type } : own));
  const isNew = typeof $ref === "string" && !followed.includes($ref);
  const factors = [
    ...(isNew ? [inner(valueAt(root, pathOf($ref)), [...followed, $ref])] : []),
    ...(Array.isArray(allOf) ? allOf.map((part) => inner(part)) : []),
    ...[anyOf, oneOf].filter(Array.isArray).map((parts) => parts.flatMap((part) => inner(part))),
  ];
  return factors.reduce(
    (shapes, factor) => shapes.flatMap((shape) => factor.map((other) => both(shape, other))),
    types,
  );
}

/** The members that an object may have, in any of its shapes. */
export function membersOf(typed: Typed): Map<string, Typed> {
  const entries = shapesOf(typed).flatMap(({ properties }) => Object.entries(asSchema(properties)));
  return new Map(entries.map(([name, schema]) => [name, { schema: asSchema(schema), root: typed.root }]));
}

export function itemOf(typed: Typed): Typed {
  return { schema: asSchema(shapesOf(typed).find(({ items }) => items)?.items), root: typed.root };
}

/** Of an object's exclusive forms, the one with the fewest fields to remove, and then the fewest to add. */
export function bestForm(forms: Schema[], value: Record<string, unknown>): number {
  const costs = forms.map(({ properties, required = [] }) => {
    const strangers = Object.keys(value).filter((name) => memberOf(properties, name) === undefined).length;
    return strangers * 1000 + required.filter((name) => !Object.hasOwn(value, name)).length;
  });
  return costs.indexOf(Math.min(...costs));
}

/** Names a form by the fields that set it apart from the others. */
export function nameOfForm(form: Schema, forms: Schema[]): string {
  const apart = (names: (schema: Schema) => string[]): string[] =>
    names(form).filter((name) => !forms.every((other) => names(other).includes(name)));
  const required = apart((schema) => schema.required ?? []);
  const names = required.length > 0 ? required : apart((schema) => Object.keys(schema.properties ?? {}));
  return names.length > 0 ? `With ${names.slice(0, 4).join(", ")}` : "With the common fields only";
}
