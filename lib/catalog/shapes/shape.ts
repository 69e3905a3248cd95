import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Route } from "../../rocketchat/route.ts";
import { definitionName } from "../definitions.ts";
import { isJsonField, naturalType, PAGE_FIELDS } from "./query-fields.ts";
import {
  asObject,
  type Form,
  formsOf,
  mapValues,
  objectSchema,
  propertiesOf,
  withFields,
  without,
  withoutNull,
} from "./schema-tools.ts";

/** What an operation takes and gives, as the server declares it. */
export interface Endpoint {
  request: Schema;
  adds?: Schema;
  ignored?: string[];
  /** Its `query` is no database filter. */
  hasOwnQuery?: boolean;
  response: Schema;
}

/** What an operation takes and gives, as a workflow sees it. */
export interface Shape extends Pick<Route, "json" | "list"> {
  forms: Form[];
  ignored: string[];
  response: Schema;
}

/** These have a `query` of their own. Anywhere else it is a database filter, which the server ignores. */
const REAL_QUERY = /\/(spotlight|ai\.search)$/;
const FILTERS = ["query", "fields"];

export function shapeOf(
  method: Route["method"],
  path: string,
  endpoint: Endpoint,
  definitions: Record<string, Schema>,
): Shape {
  const response = replyOf(endpoint.response, definitions);
  const corrections = endpoint.adds ? formsOf(endpoint.adds) : [];
  const forms = formsOf(endpoint.request).map((form) => [...corrections, pathFields(path)].reduce(withFields, form));
  const ignored = endpoint.ignored ?? [];
  if (method !== "GET") return { forms: forms.map((form) => without(form, ignored)), ignored, response };

  const declared = new Set(forms.flatMap((form) => Object.keys(form.properties)));
  const list = listOf(path, declared, response);
  const hasOwnQuery = REAL_QUERY.test(path) || endpoint.hasOwnQuery;
  const filters = hasOwnQuery ? [] : FILTERS.filter((field) => list || declared.has(field));
  const allIgnored = [...new Set([...ignored, ...filters])];
  const queries = forms.map((form): Form => {
    const kept = without(form, allIgnored);
    // Where the package forgets that an operation is paged, it forgets `sort` too.
    const fields = list && !declared.has("count") ? { ...kept.properties, sort: {} } : kept.properties;
    const natural = { ...kept, properties: mapValues(fields, (schema, field) => naturalType(path, field, schema)) };
    return list ? withFields(natural, { properties: PAGE_FIELDS, required: [] }) : natural;
  });
  const json = Object.keys(queries[0]?.properties ?? {}).filter((field) => isJsonField(path, field));
  return { forms: queries, ignored: allIgnored, response, list, json: json.length > 0 ? json : undefined };
}

export function requestOf(forms: Form[]): Schema {
  const schemas = forms.map(({ properties, required, open }) => ({
    // Validators declare some required fields nullable, and the handlers then refuse null.
    ...objectSchema({
      required,
      properties: mapValues(properties, (schema, field) => (required.includes(field) ? withoutNull(schema) : schema)),
    }),
    additionalProperties: Boolean(open),
  }));
  return schemas.length > 1 ? { anyOf: schemas } : (schemas[0] ?? {});
}

function pathFields(path: string): Form {
  const required: string[] = path.match(/(?<=\{)\w+/g) ?? [];
  return {
    required,
    properties: Object.fromEntries(required.map((field) => [field, { type: "string", minLength: 1 }])),
  };
}

function listOf(path: string, fields: Set<string>, response: Schema): Route["list"] {
  const members = propertiesOf(response);
  const key = Object.keys(members).find((member) => members[member]?.type === "array");
  if (!key || !("offset" in members || (fields.has("count") && fields.has("offset")))) return undefined;
  return { key, by: path.endsWith(".history") && fields.has("latest") ? "time" : "offset" };
}

/** The server adds `success` to each object that a handler returns, and sends it alone for nothing. */
function replyOf(schema: Schema, definitions: Record<string, Schema>): Schema {
  if (schema.$ref) return replyOf(definitions[definitionName(schema.$ref)] ?? {}, definitions);
  if (schema.anyOf) return { anyOf: schema.anyOf.map((branch) => replyOf(asObject(branch), definitions)) };
  if (schema.type && schema.type !== "object") return schema;
  const success: Form = { properties: { success: { type: "boolean", enum: [true] } }, required: ["success"] };
  return {
    ...schema,
    ...objectSchema(withFields({ properties: propertiesOf(schema), required: schema.required ?? [] }, success)),
  };
}
