import { type SchemaObject as Schema, Validator } from "@cfworker/json-schema";
import { sampleText } from "./sample-text.ts";

/** Optional members are given down to this depth, since later steps may read them. */
const FULL_DEPTH = 3;
/** Where a schema that requires itself is cut off. */
const DEEPEST = 10;

/** May choose the text or the boolean at a path of member names. */
export type Prefer = (path: string[], type: "string" | "boolean") => string | boolean | undefined;

interface Place {
  definitions: Record<string, Schema | boolean>;
  prefer: Prefer | undefined;
  path: string[];
  /** How many more levels get what is optional. */
  fullLevels: number;
  variant: number;
}

/** A small value that fits the schema. Its own `const`, `default`, `examples` and `enum` come first. */
export function sampleOf(schema: Schema, prefer?: Prefer): unknown {
  const place = { definitions: schema.$defs ?? {}, prefer, path: [], variant: 0 };
  const full = sample(schema, { ...place, fullLevels: FULL_DEPTH });
  // Optional members may exclude each other.
  const validator = new Validator(schema);
  if (validator.validate(full).valid) return full;
  const least = sample(schema, { ...place, fullLevels: 0 });
  return validator.validate(least).valid ? least : full;
}

function sample(given: Schema | boolean | undefined, place: Place): unknown {
  const schema = flatten(given, place.definitions);
  const { path, prefer, variant } = place;
  const type = typeOf(schema);
  if ("const" in schema) return schema.const;
  if (type === "boolean") return prefer?.(path, type) ?? schema.default ?? schema.enum?.[0] ?? true;
  const offered = [schema.default, ...(schema.examples ?? []), ...(schema.enum ?? [])];
  const choice = [...new Set(offered)].filter((value) => value !== undefined && value !== null)[variant];
  if (choice !== undefined) return choice;
  if (type === "null" || path.length > DEEPEST) return null;
  if (type === "object") return sampleObject(schema, place);
  if (type === "array") return sampleList(schema, place);
  if (type === "number" || type === "integer") return sampleNumber(schema, type, variant);
  const preferred = prefer?.(path, "string");
  return sampleText(schema, path.at(-1) ?? "", preferred?.toString(), variant);
}

/** One schema in the place of its `$ref`, its `allOf`, and the first alternative that is not `null`. */
function flatten(given: Schema | boolean | undefined, definitions: Place["definitions"], depth = 0): Schema {
  if (typeof given !== "object" || depth > DEEPEST) return {};
  const { $ref, allOf = [], anyOf, oneOf, ...own } = given;
  const alternative = (oneOf ?? anyOf)?.find((option) => typeof option !== "object" || option.type !== "null");
  const target = $ref === undefined ? undefined : definitions[$ref.replace("#/$defs/", "")];
  const others = [target, ...allOf, alternative].filter((other) => other !== undefined);
  return others.map((other) => flatten(other, definitions, depth + 1)).reduce(merge, own);
}

function merge(first: Schema, second: Schema): Schema {
  const properties = new Map(Object.entries(first.properties ?? {}));
  for (const [name, member] of Object.entries(second.properties ?? {})) {
    const earlier = properties.get(name);
    const isShared = typeof earlier === "object" && typeof member === "object";
    properties.set(name, isShared ? { allOf: [earlier, member] } : member);
  }
  return {
    ...second,
    ...first,
    ...(second.properties && { properties: Object.fromEntries(properties) }),
    ...(second.required && { required: [...(first.required ?? []), ...second.required] }),
  };
}

function typeOf(schema: Schema): string {
  const types = [schema.type ?? []].flat();
  if (types.length > 0) return types.find((type) => type !== "null") ?? "null";
  if (schema.properties ?? schema.required) return "object";
  if (schema.items ?? schema.prefixItems) return "array";
  return (schema.minimum ?? schema.maximum) === undefined ? "string" : "number";
}

function sampleObject(schema: Schema, place: Place): Record<string, unknown> {
  const { properties = {}, required = [], minProperties = 0, additionalProperties, propertyNames } = schema;
  const optional = Object.keys(properties).filter((name) => properties[name] !== false);
  const names = new Set([...(place.fullLevels > 0 ? optional : []), ...required]);
  const nameSchema = flatten(propertyNames, place.definitions);
  for (let variant = 0; names.size < minProperties && variant < minProperties + optional.length; variant++) {
    names.add(optional[variant] ?? sampleText(nameSchema, "", "key", variant - optional.length));
  }
  const inside = { ...place, fullLevels: place.fullLevels - 1 };
  const member = (name: string): unknown =>
    sample(Object.hasOwn(properties, name) ? properties[name] : additionalProperties, {
      ...inside,
      path: [...place.path, name],
    });
  return Object.fromEntries([...names].map((name) => [name, member(name)]));
}

function sampleList(schema: Schema, place: Place): unknown[] {
  const { items, prefixItems = [], minItems = 0, maxItems = Number.POSITIVE_INFINITY, uniqueItems, contains } = schema;
  const length = Math.min(Math.max(minItems, prefixItems.length, Number(place.fullLevels >= 0)), maxItems);
  const itemAt = (index: number): Schema | boolean | undefined =>
    [prefixItems].flat()[index] ?? (index === 0 ? contains : undefined) ?? [items].flat()[0];
  // A list of lists must come to an end too.
  const isNested = (index: number): boolean => typeOf(flatten(itemAt(index), place.definitions)) === "array";
  return Array.from({ length }, (_, index) =>
    sample(itemAt(index), {
      ...place,
      ...(isNested(index) && { fullLevels: place.fullLevels - 1, path: [...place.path, ""] }),
      variant: uniqueItems ? index : place.variant,
    }),
  );
}

function sampleNumber(schema: Schema, type: string, variant: number): number {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY, multipleOf } = schema;
  const above = Number(schema.exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
  const below = Number(schema.exclusiveMaximum ?? Number.POSITIVE_INFINITY);
  const step = multipleOf ?? 1;
  const lowest = Math.max(Math.ceil(minimum / step), Math.floor(above / step) + 1);
  const highest = Math.min(Math.floor(maximum / step), Math.ceil(below / step) - 1);
  if (lowest > highest && type === "number") return (Math.max(minimum, above) + Math.min(maximum, below)) / 2;
  // Three times 0.1 is not quite 0.3.
  return Number((Math.min(Math.max(1, lowest) + variant, highest) * step).toPrecision(15));
}
