import type { SchemaObject as Schema } from "@cfworker/json-schema";

/** An object schema with no alternatives: one valid way to write a request. */
export interface Form {
  properties: Record<string, Schema>;
  required: readonly string[];
  /** Whether it takes fields of any name. */
  open?: boolean;
}

/** The schema with `change` applied to each schema directly inside it. */
export function mapChildren(schema: Schema, change: (child: Schema) => Schema): Schema {
  const changed = { ...schema };
  if (schema.properties) changed.properties = mapValues(propertiesOf(schema), change);
  if (typeof schema.additionalProperties === "object")
    changed.additionalProperties = change(schema.additionalProperties);
  if (typeof schema.items === "object" && !Array.isArray(schema.items)) changed.items = change(schema.items);
  if (schema.anyOf) changed.anyOf = schema.anyOf.map(asObject).map(change);
  if (schema.oneOf) changed.oneOf = schema.oneOf.map(asObject).map(change);
  return changed;
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function propertiesOf(schema: Schema | undefined): Record<string, Schema> {
  return mapValues(schema?.properties ?? {}, asObject);
}

export const definitionsOf = (schema: Schema): Record<string, Schema> => mapValues(schema.$defs ?? {}, asObject);

/** `true` and `false` are schemas too, with no keywords. */
export const asObject = (schema: Schema | boolean): Schema => (typeof schema === "object" ? schema : {});

/** Unfolds a schema's alternatives into whole forms. */
export function formsOf(schema: Schema): Form[] {
  const own: Form = {
    properties: propertiesOf(schema),
    required: schema.required ?? [],
    open: typeof schema.additionalProperties === "object",
  };
  const branches = (schema.oneOf ?? schema.anyOf)?.map(asObject).flatMap(formsOf);
  if (!branches) return [own];
  // `oneOf: [{required: [a]}, {required: [b]}]` says that a and b exclude each other.
  const exclusive = schema.oneOf ? branches.flatMap((branch) => branch.required) : [];
  return branches.map((branch) => {
    const required = [...new Set([...own.required, ...branch.required])];
    const { properties } = without(
      own,
      exclusive.filter((field) => !required.includes(field)),
    );
    return { properties: { ...properties, ...branch.properties }, required };
  });
}

export function without(form: Form, fields: string[]): Form {
  return {
    ...form,
    properties: Object.fromEntries(Object.entries(form.properties).filter(([field]) => !fields.includes(field))),
    required: form.required.filter((field) => !fields.includes(field)),
  };
}

/** A field of `more` replaces the form's own, and decides whether it is required. */
export function withFields(form: Form, more: Form): Form {
  const { required } = without(form, Object.keys(more.properties));
  return { ...form, properties: { ...form.properties, ...more.properties }, required: [...required, ...more.required] };
}

export function objectSchema({ properties, required }: Form): Schema {
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}

export function withoutNull(schema: Schema): Schema {
  if (!Array.isArray(schema.type)) return schema;
  const types = schema.type.filter((type) => type !== "null");
  return { ...schema, type: types.length === 1 ? types[0] : types };
}
