import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { both, either, type PortableSchema, withPropertiesOf } from "./combine.ts";
import { conditionalsOf, itemsOf, type Subschema, targetOf } from "./subschemas.ts";

export interface Dialect {
  /** The keywords that are copied as they stand. */
  keywords: Set<string>;
  /** A property's listed name. Without one, it is left out. */
  nameOf(key: string): string | undefined;
}

/** Definitions that each use the next one twice would otherwise double the schema at every level. */
const MAX_EXPANSIONS = 500;

/**
 * Rewrites a schema without references, tuples or conditions, so that every client can read it. What cannot be said is
 * left out, so the result accepts more than the original, which stays the judge.
 */
export function portableSchema(root: Schema, { keywords, nameOf }: Dialect): PortableSchema {
  const expanding = new Set<string>();
  let expansions = 0;

  function rewrite(schema: Subschema): PortableSchema {
    if (typeof schema === "boolean") return {};
    const parts = (schema.allOf ?? []).map(rewrite);
    if (schema.$ref !== undefined) parts.push(expand(schema.$ref));
    // Branches that were exclusive may overlap once they are looser, so `oneOf` becomes `anyOf`.
    for (const branches of [schema.anyOf, schema.oneOf]) if (branches) parts.push(either(possible(branches)));
    const own = { ...annotationsOf(schema), ...objectPart(schema), ...arrayPart(schema) };
    return withPropertiesOf(parts.reduce(both, own), possible(conditionalsOf(schema)));
  }

  function possible(schemas: readonly Subschema[]): PortableSchema[] {
    return schemas.filter((schema) => schema !== false).map(rewrite);
  }

  function expand(ref: string): PortableSchema {
    const target = targetOf(ref, root);
    if (typeof target === "boolean") return {};
    if (expanding.has(ref) || ++expansions > MAX_EXPANSIONS) {
      return rewrite({ type: target.type, description: target.description });
    }
    expanding.add(ref);
    const expanded = rewrite(target);
    expanding.delete(ref);
    return expanded;
  }

  function annotationsOf(schema: Schema): PortableSchema {
    const kept = Object.entries(schema).filter(([keyword, value]) => {
      // An object among the allowed values would keep names that the listing changes.
      const values = keyword === "enum" ? value : keyword === "const" ? [value] : [];
      return keywords.has(keyword) && value !== undefined && !values.some((each: unknown) => Object(each) === each);
    });
    return Object.fromEntries(kept);
  }

  function objectPart(schema: Schema): PortableSchema {
    const { properties = {}, required = [], additionalProperties: others } = schema;
    if (!allows(schema, "object") && !schema.properties && !schema.required && others === undefined) return {};
    // Some clients refuse a required name that is not among the properties.
    const declared = new Map<string, Subschema>(Object.entries(properties));
    for (const key of required) if (!declared.has(key)) declared.set(key, true);
    const listed = [...declared].flatMap(([key, property]): [string, PortableSchema][] => {
      const name = nameOf(key);
      if (name === undefined || property === false) return [];
      return [[name, { ...(name !== key && { title: key }), ...rewrite(property) }]];
    });
    const part: PortableSchema = { properties: Object.fromEntries(listed) };
    const names = required.filter((key) => declared.get(key) !== false).flatMap((key) => nameOf(key) ?? []);
    if (names.length > 0) part.required = names;
    const listsAll = !schema.patternProperties && [...declared.keys()].every((key) => nameOf(key) !== undefined);
    if (others !== undefined && listsAll)
      part.additionalProperties = typeof others === "boolean" ? others : rewrite(others);
    return part;
  }

  function arrayPart(schema: Schema): PortableSchema {
    if (!allows(schema, "array") && schema.items === undefined && !schema.prefixItems) return {};
    const { leading, rest } = itemsOf(schema);
    const isClosed = schema.maxItems !== undefined && schema.maxItems <= leading.length;
    return { items: either(possible(isClosed ? leading : [...leading, rest])) };
  }

  return rewrite(root);
}

function allows(schema: Schema, type: string): boolean {
  return [schema.type].flat().some((each) => each === type);
}
