// The type library reads draft 4, follows any `$ref`, and copies some keywords into its output as code. So it is handed
// a schema that is written anew, from the keywords that give a type, with a type's name in place of each `$ref`.
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { JSONSchema } from "json-schema-to-typescript";
import { parseOwnType } from "../../lib/check/types/own-type.ts";
import { faultIn } from "../../lib/engine/schema.ts";
import { isRecord } from "../../lib/project/values.ts";
import { printLine, printString } from "../print.ts";
import type { TypeNames } from "./type-names.ts";

export interface Surroundings {
  names: TypeNames;
  refs: Map<string, string>;
  /** Gives a part a declaration of its own, and returns its name. */
  declare(schema: Schema): string;
}

/** The library writes some parts twice, so its work would double with each level. */
const MOST_DEPTH = 4;
const SCALARS: Record<string, string> = {
  string: "string",
  number: "number",
  integer: "number",
  boolean: "boolean",
  null: "null",
};
const OBJECT_KEYWORDS = ["properties", "required", "additionalProperties", "patternProperties"];

export function toDraft4(schema: Schema | boolean, around: Surroundings, depth = 0): JSONSchema {
  if (typeof schema === "boolean") return { tsType: schema ? "unknown" : "never" };
  const own = parseOwnType(schema["x-ts-type"]);
  const type = own ? { tsType: around.names.imported(own) } : typeOf(schema, around, depth);
  // A tag in a comment, such as `@ts-nocheck`, would instruct the compiler.
  const description = schema.description && printLine(schema.description).replace(/(?<=\*)\/|@/g, "\\$&");
  return { ...type, ...(description && { description }), ...(schema.deprecated === true && { deprecated: true }) };
}

function typeOf(schema: Schema, around: Surroundings, depth: number): JSONSchema {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values) return { tsType: literalsOf(values, schema) };
  if (isRecord(schema.not) && Object.keys(schema.not).length === 0) return { tsType: "never" };

  const kinds = kindsOf(schema);
  const { anyOf, oneOf, allOf = [], $ref } = schema;
  const nests = anyOf || oneOf || allOf.length > 0 || kinds.some((kind) => !SCALARS[kind]);
  if (nests && depth >= MOST_DEPTH) return { tsType: around.declare(schema) };

  const inner = (member: Schema | boolean): JSONSchema => toDraft4(member, around, depth + 1);
  const others: JSONSchema[] = [
    ...($ref ? [{ tsType: around.refs.get($ref) }] : []),
    ...[anyOf, oneOf].flatMap((members) => (members ? joined("anyOf", members.map(inner)) : [])),
    ...allOf.map(inner),
  ];
  const ofKind = (kind: string): JSONSchema => {
    if (kind === "array") return listOf(schema, inner, around);
    return kind === "object" ? objectOf(schema, inner, others.length > 0) : { tsType: SCALARS[kind] };
  };
  return joined("allOf", [...(kinds.length > 0 ? [joined("anyOf", kinds.map(ofKind))] : []), ...others]);
}

function joined(keyword: "anyOf" | "allOf", members: JSONSchema[]): JSONSchema {
  return members.length > 1 ? { [keyword]: members } : (members[0] ?? { tsType: "unknown" });
}

function kindsOf(schema: Schema): string[] {
  if (schema.type) return [schema.type].flat();
  if (OBJECT_KEYWORDS.some((keyword) => keyword in schema)) return ["object"];
  return "items" in schema || "prefixItems" in schema ? ["array"] : [];
}

function literalsOf(values: readonly unknown[], { type }: Schema): string {
  const ofType = { ...(type && { type }) };
  const literals = values
    .filter((value) => !faultIn(value, ofType))
    .map((value) => (typeof value === "string" ? printString(value) : JSON.stringify(value)));
  return literals.length > 0 ? `(${literals.join(" | ")})` : "never";
}

/** An object that names its members gets no index signature, so that the compiler notices when one is renamed. */
function objectOf(schema: Schema, inner: (member: Schema | boolean) => JSONSchema, hasOthers: boolean): JSONSchema {
  const { properties, required = [], additionalProperties, patternProperties = {} } = schema;
  const members = { ...Object.fromEntries(required.map((key) => [key, true])), ...properties };
  const further = [...Object.values(patternProperties), ...(additionalProperties ? [additionalProperties] : [])];
  if (Object.keys(members).length === 0 && further.length === 0) {
    if (hasOthers) return { tsType: "object" };
    further.push(additionalProperties ?? true);
  }
  return {
    type: "object",
    properties: Object.fromEntries(Object.entries(members).map(([key, member]) => [key, inner(member)])),
    required: [...required],
    additionalProperties: further.length > 0 && joined("anyOf", further.map(inner)),
  };
}

/** The library knows no `prefixItems`, so a tuple is put together from its members' names. */
function listOf(schema: Schema, inner: (member: Schema | boolean) => JSONSchema, around: Surroundings): JSONSchema {
  const { prefixItems, minItems = 0, maxItems = Infinity } = schema;
  // `check` refuses the list that older drafts allowed here.
  const items = (schema.items ?? true) as Schema | boolean;
  if (!prefixItems) return { type: "array", items: inner(items) };
  const nameOf = (member: Schema | boolean): string =>
    toDraft4(member, around, MOST_DEPTH).tsType ?? around.declare(member as Schema);
  const members = prefixItems.slice(0, maxItems).map((member, index) => nameOf(member) + (index < minItems ? "" : "?"));
  const rest = items !== false && maxItems > prefixItems.length ? [`...${nameOf(items)}[]`] : [];
  return { tsType: `[${[...members, ...rest].join(", ")}]` };
}
