import type { SchemaObject as Schema } from "@cfworker/json-schema";

export type Subschema = Schema | boolean;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** In a plan, a `$ref` is always `#/$defs/Name`. */
export function targetOf(ref: string, root: Schema): Subschema {
  return root.$defs?.[ref.slice("#/$defs/".length)] ?? true;
}

/** The schemas that hold only under a condition. */
export function conditionalsOf(schema: Schema): Subschema[] {
  return [schema.then, schema.else, ...Object.values(schema.dependentSchemas ?? {})].filter(
    (each) => each !== undefined,
  );
}

/** The schemas of the leading items, and that of all further ones, in either spelling of a tuple. */
export function itemsOf(schema: Schema): { leading: readonly Subschema[]; rest: Subschema } {
  return Array.isArray(schema.items)
    ? { leading: schema.items, rest: schema.additionalItems ?? true }
    : { leading: schema.prefixItems ?? [], rest: schema.items ?? true };
}

/** `schemas`, and all that may describe the same value through references, combinators and conditions. */
export function alongside(schemas: Subschema[], root: Schema): Schema[] {
  const found = new Set(schemas);
  for (const schema of found) {
    if (typeof schema === "boolean") continue;
    const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
    if ($ref !== undefined) found.add(targetOf($ref, root));
    for (const part of [...allOf, ...anyOf, ...oneOf, ...conditionalsOf(schema)]) found.add(part);
  }
  return [...found].filter((schema) => typeof schema !== "boolean");
}
