import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { mapValues } from "../../lib/catalog/shapes/schema-tools.ts";
import { isRecord, listAt } from "../../lib/project/values.ts";

/** A few lines of `$ref`s can stand for millions of nodes. Past these bounds, a value may be anything. */
const MAX_DEPTH = 8;
const MAX_NODES = 2000;

const TYPES = new Set<unknown>(["string", "number", "integer", "boolean", "array", "object", "null"]);
const LIMITS = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"];

/**
 * A dereferenced OpenAPI schema as finite JSON Schema 2020-12, with only what the checker uses. It accepts at least
 * what the original accepts: what is recursive, malformed or in another file becomes "anything".
 */
export function plainSchema(root: unknown): Schema {
  let nodes = 0;

  function convert(source: unknown, above: unknown[]): Schema {
    if (++nodes > MAX_NODES || !isRecord(source) || above.includes(source) || above.length > MAX_DEPTH) return {};
    const child = (schema: unknown): Schema => convert(schema, [...above, source]);
    const types = [source.type].flat().filter((type) => TYPES.has(type));
    if (source.nullable === true && types.length > 0 && !types.includes("null")) types.push("null");
    const values = ("const" in source ? [source.const] : listAt(source.enum)).filter((value) => !isObject(value));
    const required = listAt(source.required).filter((name) => typeof name === "string");
    const branches = (key: string): Schema[] => listAt(source[key]).map(child);
    const own = {
      ...(types.length > 0 && { type: types.length === 1 ? types[0] : types }),
      ...(values.length > 0 && { enum: source.nullable === true ? [...new Set([...values, null])] : values }),
      ...Object.fromEntries(LIMITS.flatMap((key) => (Number.isFinite(source[key]) ? [[key, source[key]]] : []))),
      ...(isRecord(source.properties) && { properties: mapValues(source.properties, child) }),
      ...(required.length > 0 && { required }),
      ...(Boolean(source.additionalProperties) && { additionalProperties: child(source.additionalProperties) }),
      ...(isRecord(source.items) && { items: child(source.items) }),
    } as Schema; // Each `type` is one of TYPES.
    const anyOf = [...branches("oneOf"), ...branches("anyOf")];
    return branches("allOf").reduce(merged, anyOf.length > 0 ? { ...own, anyOf } : own);
  }

  return convert(root, []);
}

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

export function merged(first: Schema, second: Schema): Schema {
  const required = [...new Set([...(first.required ?? []), ...(second.required ?? [])])];
  return {
    ...first,
    ...second,
    ...(first.properties && { properties: { ...first.properties, ...second.properties } }),
    ...(required.length > 0 && { required }),
  };
}
