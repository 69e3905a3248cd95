import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, pathOf, valueAt } from "../../project/values.ts";
import { eachSubschema, mapSubschemas } from "./subschemas.ts";

/**
 * What each `$ref` points at. A `$ref` means something only beside its root, while types travel far from theirs: from
 * a response, through a loop, into a transform's object. So each is resolved once, and remembered by its node.
 */
const targets = new WeakMap<Schema, Schema>();
const linked = new WeakSet<Schema>();

export function targetOf(schema: Schema): Schema | undefined {
  return targets.get(schema);
}

/** Resolves the `$ref`s in a schema that stands alone, or that uses the project's `shared` ones. */
export function link(root: Schema, shared?: Record<string, Schema>): Schema {
  const visit = (schema: unknown): void => {
    if (!isRecord(schema) || linked.has(schema)) return;
    linked.add(schema);
    const target = typeof schema.$ref === "string" ? resolve(schema.$ref, root, shared) : undefined;
    if (target) targets.set(schema, target);
    eachSubschema(schema, visit);
  };
  visit(root);
  return root;
}

function resolve(ref: string, root: Schema, shared?: Record<string, Schema>): Schema | undefined {
  if (ref !== "#" && !ref.startsWith("#/")) return undefined;
  const path = pathOf(ref);
  const from = path[0] === "schemas" && path.length > 1 ? { schemas: shared } : root;
  const target = valueAt(from, path) ?? valueAt(from, path.map(decoded));
  if (typeof target === "boolean") return target ? {} : { not: {} };
  return isRecord(target) && linkable(path) ? target : undefined;
}

/** `#/properties` is a mapping of schemas, and no schema itself. */
function linkable(path: string[]): boolean {
  return path.length !== 1 || !["properties", "$defs", "definitions"].includes(path[0] ?? "");
}

function decoded(key: string): string {
  try {
    return decodeURIComponent(key);
  } catch {
    return key;
  }
}

/** The schema behind a `$ref`, with the keywords that stood beside it, unless the two disagree on more than words. */
export function inlined(schema: Schema): Schema {
  let result = schema;
  const seen = new Set<Schema>();
  for (let target = targetOf(schema); target && !seen.has(target); target = targetOf(target)) {
    seen.add(target);
    const { $ref: _, ...beside } = result;
    const isWords = (key: string): boolean => ["title", "description", "default", "type", "$defs"].includes(key);
    if (Object.keys(beside).some((key) => Object.hasOwn(target, key) && !isWords(key))) break;
    result = { ...target, ...beside };
    const next = targetOf(target);
    if (next) targets.set(result, next);
  }
  return result;
}

/** A copy that needs nothing else: all that it refers to is in its own `$defs`. */
export function standAlone(root: Schema): Schema {
  const names = new Map<Schema, string>();
  const taken = new Set<string>();
  const nameOf = (target: Schema, ref = ""): string => {
    const wanted = (pathOf(ref).at(-1) ?? "Root").replace(/[^\w.-]/g, "_");
    const name = names.get(target) ?? (taken.has(wanted) ? `${wanted}__${names.size}` : wanted);
    names.set(target, name);
    taken.add(name);
    return name;
  };
  const copy = (schema: unknown): unknown => {
    if (!isRecord(schema)) return schema;
    const { $defs: _, definitions: __, $id: ___, $schema: ____, $ref, ...rest } = schema;
    const target = targetOf(schema);
    return { ...(target && { $ref: `#/$defs/${nameOf(target, String($ref))}` }), ...mapSubschemas(rest, copy) };
  };
  const result = copy(inlined(root)) as Schema; // A copy of a schema is one.
  const definitions: [string, Schema][] = [];
  // Copying a definition may name further ones, which a Map's iterator then reaches too.
  for (const [target, name] of names) definitions.push([name, copy(target) as Schema]);
  return definitions.length ? { ...result, $defs: Object.fromEntries(definitions) } : result;
}
