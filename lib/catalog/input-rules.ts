import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Route } from "../rocketchat/route.ts";
import { asObject } from "./shapes/schema-tools.ts";

const IDENTIFYING = /(?:Id|^_id|^p?rid|^tmid|[nN]ame)$/;

/** The part of a request's schema that a server carries, to stop what templates give before it is sent. */
export function inputRules({ method }: Route, request: Schema): Pick<Route, "forms" | "scalars"> {
  const schemas = request.anyOf?.map(asObject) ?? [request];
  const fields = [...new Set(schemas.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const forms = schemas.map(({ required = [], properties = {}, additionalProperties }) => {
    const barred = additionalProperties ? [] : fields.filter((field) => !Object.hasOwn(properties, field));
    return { required: [...required], ...(barred.length > 0 && { barred }) };
  });
  const scalars = fields.filter(
    (field) =>
      (method === "GET" || IDENTIFYING.test(field)) &&
      schemas.every(({ properties }) => !properties?.[field] || isScalar(properties[field])),
  );
  return {
    ...(forms.every(({ required, barred }) => required.length > 0 || barred) && { forms }),
    ...(scalars.length > 0 && { scalars }),
  };
}

function isScalar(schema: Schema | boolean): boolean {
  if (typeof schema === "boolean") return false;
  const isPlain = (type: unknown): boolean => type !== undefined && type !== "array" && type !== "object";
  return schema.anyOf?.every(isScalar) ?? [schema.type].flat().every(isPlain);
}
