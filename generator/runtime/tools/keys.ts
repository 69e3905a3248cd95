import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { alongside, isRecord, itemsOf, type Subschema } from "./subschemas.ts";

/** gemini-cli adds the first to every tool for its own use, and the second gets lost in JavaScript objects. */
const RESERVED = new Set(["wait_for_previous", "__proto__"]);

export function isPortableKey(key: string): boolean {
  return /^[\w.-]{1,64}$/.test(key) && !RESERVED.has(key);
}

/** An alias for each name in the schema that some client refuses. No alias equals another name of the schema. */
export function aliasesOf(root: Schema): Map<string, string> {
  const keys = new Set<string>();
  const schemas = new Set<unknown>([root]);
  for (const schema of schemas) {
    if (typeof schema !== "object" || schema === null) continue;
    for (const child of Object.values(schema)) schemas.add(child);
    if (isRecord(schema)) for (const key of keysOf(schema)) keys.add(key);
  }
  const aliases = new Map<string, string>();
  const taken = new Set(keys);
  const uses = new Map<string, number>();
  for (const key of keys) {
    if (isPortableKey(key)) continue;
    const words = key.normalize("NFKD").replace(/\p{M}/gu, "");
    const stem = (words.match(/[a-z\d.-]+/gi) ?? ["field"]).join("_").slice(0, 56);
    let alias = stem;
    while (taken.has(alias) || !isPortableKey(alias)) {
      const count = (uses.get(stem) ?? 1) + 1;
      uses.set(stem, count);
      alias = `${stem}_${count}`;
    }
    taken.add(alias);
    aliases.set(key, alias);
  }
  return aliases;
}

/** Turns aliases back, only where the schema declares the true name, so that free-form data stays as it is. */
export function restoreKeys(args: unknown, root: Schema, aliases: Map<string, string>): unknown {
  function restore(value: unknown, candidates: Subschema[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    const schemas = alongside(candidates, root);
    if (schemas.length === 0) return value;
    if (Array.isArray(value)) {
      const items = schemas.map(itemsOf);
      return value.map((item, index) =>
        restore(
          item,
          items.map(({ leading, rest }) => leading[index] ?? rest),
        ),
      );
    }
    const missing = schemas.flatMap(keysOf).filter((key) => aliases.has(key) && !Object.hasOwn(value, key));
    const trueKeys = new Map(missing.map((key) => [aliases.get(key), key]));
    const entries = Object.entries(value).map(([name, member]) => {
      const key = trueKeys.get(name) ?? name;
      return [
        key,
        restore(
          member,
          schemas.map((schema) => schemaOfMember(schema, key)),
        ),
      ];
    });
    return Object.fromEntries(entries);
  }
  return aliases.size === 0 ? args : restore(args, [root]);
}

function keysOf({ properties, required }: Record<string, unknown>): string[] {
  const named = Array.isArray(required) ? required.filter((key) => typeof key === "string") : [];
  return isRecord(properties) ? [...Object.keys(properties), ...named] : named;
}

function schemaOfMember({ properties = {}, additionalProperties }: Schema, key: string): Subschema {
  return (Object.hasOwn(properties, key) ? properties[key] : additionalProperties) ?? true;
}
