import type { JSONValue } from "@modelcontextprotocol/server";

/** A schema whose only nesting is of these four kinds. */
export type PortableSchema = {
  properties?: Record<string, PortableSchema>;
  additionalProperties?: PortableSchema | boolean;
  items?: PortableSchema;
  anyOf?: PortableSchema[];
  required?: string[];
  description?: string;
} & { [keyword: string]: JSONValue };

/** Accepts whatever fits both. Where both have a plain keyword, that of the first stands. */
export function both(first: PortableSchema, second: PortableSchema): PortableSchema {
  // The first spread only keeps the keywords in their order.
  const merged = { ...first, ...second, ...first };
  if (first.items && second.items) merged.items = both(first.items, second.items);
  if (first.required && second.required) merged.required = [...new Set([...first.required, ...second.required])];
  if (first.properties && second.properties) {
    const merges = [...propertiesOf([first, second])].map(([name, schemas]) => [name, schemas.reduce(both)]);
    merged.properties = Object.fromEntries(merges);
  }
  // Only one choice can be said, but the other's properties should still be known.
  return first.anyOf && second.anyOf ? withPropertiesOf(merged, second.anyOf) : merged;
}

/** Accepts whatever fits one of them. */
export function either(schemas: PortableSchema[]): PortableSchema {
  const flat = schemas.flatMap((schema) =>
    schema.anyOf && Object.keys(schema).length === 1 ? schema.anyOf : [schema],
  );
  if (flat.length <= 1) return flat[0] ?? {};
  if (flat.some(isOpen)) return {};
  const distinct = [...new Map(flat.map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length === 1 ? { ...distinct[0] } : { anyOf: distinct };
}

/** Adds the properties that only `branches` describe. One that `base` describes is not narrowed by a mere branch. */
export function withPropertiesOf(base: PortableSchema, branches: PortableSchema[]): PortableSchema {
  const offered = propertiesOf(branches);
  if (offered.size === 0) return base;
  const properties = new Map(Object.entries(base.properties ?? {}));
  for (const [name, schemas] of offered) {
    if (isOpen(properties.get(name) ?? {})) properties.set(name, either(schemas));
  }
  return { ...base, properties: Object.fromEntries(properties) };
}

function propertiesOf(schemas: PortableSchema[]): Map<string, PortableSchema[]> {
  const byName = new Map<string, PortableSchema[]>();
  for (const [name, property] of schemas.flatMap(({ properties = {} }) => Object.entries(properties))) {
    const known = byName.get(name);
    if (known) known.push(property);
    else byName.set(name, [property]);
  }
  return byName;
}

/** It says nothing about its value. The title is the true name of a renamed property. */
function isOpen(schema: PortableSchema): boolean {
  return Object.keys(schema).every((keyword) => keyword === "title");
}
