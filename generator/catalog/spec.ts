import SwaggerParser from "@apidevtools/swagger-parser";
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { parseDocument } from "yaml";
import { isRecord } from "../../lib/project/values.ts";
import { messageOf } from "../runtime/log.ts";

/** Why the catalog was not updated. */
export class UpdateError extends Error {}

// What Gantry reads of OpenAPI. Nothing has validated it, since Rocket.Chat's own files fail validation.
export interface Parameter {
  name?: string;
  in?: string;
  required?: boolean;
  schema?: Schema;
}

/** A `$ref` that is left points outside the file. */
export interface Body {
  $ref?: string;
  content?: Record<string, { schema?: Schema } | undefined>;
}

export interface SpecOperation {
  operationId?: unknown;
  summary?: unknown;
  description?: unknown;
  parameters?: Parameter[];
  requestBody?: Body;
  responses?: Record<string, Body | undefined>;
}

export interface Described {
  /** The file or URL. */
  place: string;
  method: string;
  path: string;
  operation: SpecOperation;
}

const METHODS = ["get", "post", "put", "delete", "patch"];

/** The operations of one OpenAPI document, or nothing if the text is some other mapping, such as a package.json. */
export async function readSpec(place: string, text: string): Promise<Described[] | undefined> {
  // The text is the parser's only source, so a `$ref` can make it read no file and no URL.
  const resolve = { external: false, file: false, http: false, given: { order: 1, canRead: true, read: () => text } };
  try {
    const document = await SwaggerParser.dereference("/spec.json", { resolve });
    if (!("openapi" in document)) throw new Error("it is Swagger 2, and Gantry reads OpenAPI 3");
    if (!isRecord(document.paths)) throw new Error("its `paths` is not a mapping");
    return Object.entries(document.paths).flatMap(([path, item]) => operationsAt(place, path, item));
  } catch (error) {
    const yaml = parseDocument(text);
    const value = yaml.errors.length === 0 && yaml.toJS();
    if (isRecord(value) && !["openapi", "swagger", "paths"].some((key) => key in value)) return undefined;
    const cause = (yaml.errors[0]?.message ?? messageOf(error)).replace(/:?\n.*/s, "").replace(/\S*\/spec\.json/, "it");
    throw new UpdateError(`${place} cannot be read as OpenAPI: ${cause}`);
  }
}

function operationsAt(place: string, path: string, item: unknown): Described[] {
  if (!isRecord(item)) return [];
  return METHODS.flatMap((method) => {
    const operation = item[method];
    if (!isRecord(operation)) return [];
    const parameters = [item.parameters, operation.parameters].flat().filter(isRecord);
    return { place, method: method.toUpperCase(), path, operation: { ...operation, parameters } };
  });
}
