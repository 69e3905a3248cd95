import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { Project, type Type } from "ts-morph";
import { definitionName } from "../../lib/catalog/definitions.ts";
import { mapChildren, propertiesOf } from "../../lib/catalog/shapes/schema-tools.ts";
import type { Endpoint } from "../../lib/catalog/shapes/shape.ts";
import { createTypeConverter } from "./type-schema.ts";
import { fromAjv, readValidators } from "./validators.ts";

/** A route as the package and our corrections describe it. Only `response` may hold a `$ref`. */
export interface Endpoints {
  /** By method and path, as the package writes them: `POST /v1/rooms.media/:rid`. */
  byRoute: Map<string, Endpoint>;
  uploadFile: Endpoint;
  definitions: Record<string, Schema>;
}

const PACKAGE = "node_modules/@rocket.chat/rest-typings";
/** UI blocks and parsed markdown would be most of each message's schema, and workflows do not read them. */
const UNOPENED = /@rocket\.chat\/(ui-kit|message-parser)\//;
/** The package types this route twice, under two names for its path field. */
const REPEATED = "/v1/livechat/agents/:uid/departments";
/** The requests that go deeper than this are trees of UI blocks. */
const MAX_REQUEST_DEPTH = 8;

export async function readEndpoints(): Promise<Endpoints> {
  const validators = await readValidators();
  const project = new Project({ tsConfigFilePath: "tsconfig.json", skipAddingFilesFromTsConfig: true });
  const index = project.addSourceFileAtPath(`${PACKAGE}/dist/index.d.ts`);
  const ours = project.addSourceFilesAtPaths("scripts/catalog/endpoints/*.ts").flatMap((file) => file.getInterfaces());
  const { schemaOf, definitions } = createTypeConverter(index, UNOPENED);
  const membersOf = (type: Type): [string, Type][] =>
    type.getProperties().map((member) => [member.getName(), member.getTypeAtLocation(index)]);

  // The server's `addRoute` is typed so that a route's validator must be declared for the route's own parameter type.
  const validatorOf = new Map<unknown, string>();
  for (const [name, [declaration]] of index.getExportedDeclarations()) {
    const guarded = validators.has(name) ? declaration?.getType().getTypeArguments()[0] : undefined;
    if (guarded && !guarded.isAny() && !guarded.isUnknown()) validatorOf.set(guarded.compilerType, name);
  }

  function validated(name: string): Schema {
    const schema = validators.get(name);
    if (!schema) throw new Error(`The package exports no validator "${name}". Mend scripts/catalog/endpoints.`);
    const convert = (part: Schema): Schema => mapChildren(fromAjv(part), convert);
    return convert(schema);
  }

  /** A type as a request: whole in itself, closed to unknown fields, and with dates as plain strings. */
  function typed(schema: Schema, depth = 0): Schema {
    if (depth > MAX_REQUEST_DEPTH) return {};
    if (schema.$ref) return typed(definitions[definitionName(schema.$ref)] ?? {}, depth);
    const { format: _, ...inlined } = mapChildren(schema, (child) => typed(child, depth + 1));
    return schema.properties ? { ...inlined, additionalProperties: inlined.additionalProperties ?? false } : inlined;
  }

  function fromPackage(handler: Type): Endpoint {
    const [signature] = [handler, ...handler.getUnionTypes()].flatMap((type) => type.getCallSignatures());
    const response = signature ? schemaOf(signature.getReturnType()) : {};
    const parameter = signature?.getParameters()[0]?.getTypeAtLocation(index);
    if (!parameter) return { request: {}, response };
    const validator =
      validatorOf.get(parameter.compilerType) ?? validatorOf.get(parameter.getNonNullableType().compilerType);
    return { request: validator ? validated(validator) : typed(schemaOf(parameter)), response };
  }

  function corrected(entry: Schema, endpoint: Endpoint = { request: {}, response: {} }): Endpoint {
    const { validator, request, adds, ignored, response } = propertiesOf(entry);
    return {
      request: validator ? validated(String(validator.enum?.[0])) : request ? typed(request) : endpoint.request,
      adds: adds && typed(adds),
      ignored: ignored?.enum?.map(String),
      response: response ?? endpoint.response,
    };
  }

  function declared(name: string): Schema {
    const declaration = ours.find((candidate) => candidate.getName() === name);
    if (!declaration) throw new Error(`scripts/catalog/endpoints declares no interface ${name}.`);
    return definitions[definitionName(schemaOf(declaration.getType()).$ref ?? "")] ?? {};
  }

  const byRoute = new Map<string, Endpoint>();
  const paths = new Map(membersOf(index.getInterfaceOrThrow("Endpoints").getType()));
  for (const [path, methods] of paths) {
    const isOlderSpelling = path.startsWith("/v1/im.") && paths.has(path.replace("im.", "dm."));
    if (isOlderSpelling || path === REPEATED) continue;
    for (const [method, handler] of membersOf(methods)) byRoute.set(`${method} ${path}`, fromPackage(handler));
  }
  for (const [route, entry] of Object.entries(propertiesOf(declared("Corrections")))) {
    if (!byRoute.has(route)) throw new Error(`The package no longer has ${route}. Remove it from Corrections.`);
    byRoute.set(route, corrected(entry, byRoute.get(route)));
  }
  for (const [route, entry] of Object.entries(propertiesOf(declared("Additions")))) {
    if (byRoute.has(route)) throw new Error(`The package now has ${route}. Remove it from Additions.`);
    byRoute.set(route, corrected(entry));
  }
  return { byRoute, uploadFile: corrected(declared("UploadFile")), definitions };
}
