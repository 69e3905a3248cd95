import type { SchemaObject as Schema } from "@cfworker/json-schema";

const PREFIX = "#/$defs/";

/** The names of the definitions that a schema refers to, directly or through other definitions. */
export function referencesOf(schema: Schema, definitions: Record<string, Schema>): Set<string> {
  const names = new Set<string>();
  function visit(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    for (const key in value) {
      const member: unknown = Reflect.get(value, key);
      if (key !== "$ref" || typeof member !== "string") visit(member);
      else if (!names.has(definitionName(member))) {
        names.add(definitionName(member));
        visit(definitions[definitionName(member)]);
      }
    }
  }
  visit(schema);
  return names;
}

export function definitionName(reference: string): string {
  return reference.slice(PREFIX.length);
}

/** The schema with those of the shared definitions that it needs, and no others, as its own `$defs`. */
export function standAlone(schema: Schema, definitions: Record<string, Schema>): Schema {
  const needed = [...referencesOf(schema, definitions)].map((name) => [name, definitions[name]]);
  return needed.length === 0 ? schema : { ...schema, $defs: Object.fromEntries(needed) };
}
