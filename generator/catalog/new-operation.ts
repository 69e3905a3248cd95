import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { asObject } from "../../lib/catalog/shapes/schema-tools.ts";
import { requestOf, shapeOf } from "../../lib/catalog/shapes/shape.ts";
import type { StoredOperation } from "../../lib/catalog/types.ts";
import type { Route } from "../../lib/rocketchat/route.ts";
import { merged, plainSchema } from "./plain-schema.ts";
import type { Body, Parameter, SpecOperation } from "./spec.ts";

const ANY_FIELDS: Schema = { additionalProperties: {} };

/** An operation that only OpenAPI describes, in the form of a built-in one. */
export function storedOf(route: Route, { parameters = [], requestBody, responses }: SpecOperation): StoredOperation {
  const query = queryOf(parameters);
  const body = bodyOf(requestBody);
  const isGet = route.method === "GET";
  const request = isGet ? query : (body ?? {});
  const success = Object.entries(responses ?? {}).find(([status]) => status.startsWith("2"))?.[1];
  const response = plainSchema(jsonOf(success)?.schema);
  const endpoint = { request, response, hasOwnQuery: query.required?.includes("query") };
  const { forms, ignored, json, list, response: reply } = shapeOf(route.method, route.path, endpoint, {});
  // A workflow sends a query or a JSON object, and never both.
  const unsendable = !isGet && (!body || Boolean(query.required?.length));
  return {
    route: { ...route, json, list },
    request: requestOf(forms),
    // A reply that the file does not describe may hold anything, and not only `success`.
    response: response.properties || response.anyOf ? reply : response,
    ...(ignored.length > 0 && { ignored }),
    ...(unsendable && { unsendable }),
  };
}

/** Auth headers are declared as parameters too, and are the client's business. */
function queryOf(parameters: Parameter[]): Schema {
  const schemas = parameters.map((parameter): Schema => {
    const { name, required } = parameter;
    if ("$ref" in parameter) return ANY_FIELDS;
    if (parameter.in !== "query" || typeof name !== "string") return {};
    const schema = plainSchema(parameter.schema);
    // A workspace's own spec may give the whole query as one parameter.
    if (name === "query" && (schema.properties || schema.anyOf?.every((one) => asObject(one).properties)))
      return schema;
    // The client adds the brackets to a list's name.
    const field = name.replace(/\[\]$/, "");
    return { properties: { [field]: schema }, required: required === true ? [field] : [] };
  });
  return schemas.reduce(merged, {});
}

/** Nothing for a body that is not a JSON object. */
function bodyOf(body?: Body): Schema | undefined {
  if (!body) return {};
  const json = jsonOf(body);
  if (body.content && !json) return undefined;
  const schema = plainSchema(json?.schema);
  if (![schema.type ?? "object"].flat().includes("object")) return undefined;
  return schema.properties || schema.anyOf ? schema : ANY_FIELDS;
}

function jsonOf(body?: Body): { schema?: Schema } | undefined {
  return Object.entries(body?.content ?? {}).find(([type]) => /json|\*/.test(type))?.[1];
}
