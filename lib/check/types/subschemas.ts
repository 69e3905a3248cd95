import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, type Path } from "../../project/values.ts";

/** The keywords that hold schemas, by how they hold them. */
export const HOLDS_ONE = new Set(
  `items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames not if then
  else contentSchema`.split(/\s+/),
);
export const HOLDS_LIST = new Set(["allOf", "anyOf", "oneOf", "prefixItems"]);
export const HOLDS_MAP = new Set(["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"]);

/** Visits the schemas directly inside one. Data, as under `default` or `enum`, is never taken for a schema. */
export function eachSubschema(
  schema: Schema,
  visit: (subschema: unknown, keyword: string, name?: string) => void,
): void {
  for (const key in schema) {
    const value = schema[key];
    if (HOLDS_ONE.has(key)) visit(value, key);
    else if (HOLDS_LIST.has(key) ? Array.isArray(value) : HOLDS_MAP.has(key) && isRecord(value)) {
      for (const name in value) visit(value[name], key, name);
    }
  }
}

/** Those schemas, each with the way to it. */
export function subschemasOf(schema: Schema): [Path, unknown][] {
  const found: [Path, unknown][] = [];
  eachSubschema(schema, (subschema, key, name) => found.push([name === undefined ? [key] : [key, name], subschema]));
  return found;
}

/** A copy in which `change` has replaced each of those schemas. */
export function mapSubschemas(schema: Schema, change: (subschema: unknown) => unknown): Schema {
  const changed = (key: string, value: unknown): unknown => {
    if (HOLDS_ONE.has(key)) return change(value);
    if (HOLDS_LIST.has(key) && Array.isArray(value)) return value.map(change);
    if (!HOLDS_MAP.has(key) || !isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, change(member)]));
  };
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, changed(key, value)]));
}
