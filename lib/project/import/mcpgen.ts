import * as z from "zod";
import { accessor } from "../rename.ts";
import { projectSchema } from "../schema.ts";
import { slugOf } from "../slug.ts";
import { jsonSchema } from "../step-schema.ts";
import { isRecord, memberOf } from "../values.ts";
import { pathBeside, SchemaShelf } from "./mcpgen-schemas.ts";
import { importName, type Notes, shaped } from "./notes.ts";

const text = z.string().optional();
const schemaOrPath = z.union([z.string(), jsonSchema]).optional();
/** The earlier format has the same keys in snake case. */
const item = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(camelCased, z.looseObject({ name: z.string(), description: text, ...shape }));

const identityShape = z.object({ name: text, title: text, version: z.coerce.string().optional(), description: text });
const toolShape = item({ inputSchema: schemaOrPath, outputSchema: schemaOrPath, hints: jsonSchema.optional() });
const variableShape = z.object({ name: z.string(), type: z.string().default("string"), description: text });
const uriParams = z.union([z.array(variableShape), z.record(z.string(), jsonSchema)]).optional();
const specShape = z.object({
  info: identityShape.optional(),
  server: identityShape.optional(),
  components: z.object({ schemas: jsonSchema.optional() }).optional(),
  tools: z.array(toolShape).nullish(),
  resources: z.array(item({ uri: text, uriTemplate: text, mimeType: text, uriParams })).nullish(),
  prompts: z.array(item({ arguments: z.array(z.unknown()).optional() })).nullish(),
});

/** `read` gives the parsed file at a path that starts at the imported file's folder. */
export async function fromMcpgen(
  value: unknown,
  read: (path: string) => Promise<unknown>,
  notes: Notes,
): Promise<object> {
  const named = memberOf(value, "spec");
  const file = typeof named === "string" ? pathBeside("", named) : "";
  const spec = shaped(specShape, file ? await read(file) : value, "mcpgen YAML");
  const { name, title = name ?? "imported", version, description } = spec.info ?? spec.server ?? {};
  const isVersion = projectSchema.shape.version.safeParse(version).success;
  if (!isVersion) notes.add(`The version \`${version}\` is left out: it must have three numbers.`);
  notes.add("Go code is not converted. Each handler starts as a stub in `mcp-server/src/handlers/`.");

  const shelf = new SchemaShelf(read, notes);
  await shelf.addAll(spec.components?.schemas ?? {}, file);
  const handlerFor = handlerNamer();
  const workflows: object[] = [];
  for (const { inputSchema, outputSchema, ...tool } of spec.tools ?? []) {
    const schemas = {
      inputSchema: await shelf.take(inputSchema, file),
      outputSchema: await shelf.take(outputSchema, file),
    };
    workflows.push(workflowOf(tool, handlerFor(tool.name), schemas, shelf, notes));
  }
  const resources = spec.resources?.map(({ name, description, uri, uriTemplate, mimeType, uriParams, ...rest }) => {
    const { readonly: _, ...others } = rest;
    notes.leftOut(others, `the resource \`${name}\``);
    const typed = Array.isArray(uriParams)
      ? Object.fromEntries(uriParams.map(({ name, ...type }) => [name, type]))
      : uriParams;
    const params = typed && { type: "object", properties: typed };
    return { name, description, uri, uriTemplate, params, mimeType, handler: handlerFor(name) };
  });
  const prompts = spec.prompts?.map(({ name, description, arguments: list, ...rest }) => {
    notes.leftOut(rest, `the prompt \`${name}\``);
    return { name, description, arguments: list, handler: handlerFor(name) };
  });
  return {
    name: importName(title, notes),
    description,
    version: isVersion ? version : undefined,
    schemas: shelf.schemas.size ? Object.fromEntries(shelf.schemas) : undefined,
    workflows,
    resources,
    prompts,
  };
}

function workflowOf(
  { name, description, hints = {}, ...rest }: z.infer<typeof toolShape>,
  handler: string,
  schemas: { inputSchema: unknown; outputSchema: unknown },
  shelf: SchemaShelf,
  notes: Notes,
): object {
  const subject = `the tool \`${name}\``;
  notes.leftOut(rest, subject);
  const hinted = Object.keys(hints).filter((hint) => hints[hint]);
  if (hinted.length)
    notes.add(`The hints of ${subject} (${hinted.join(", ")}) are left out: a handler counts as a write.`);
  if (memberOf(schemas.inputSchema, "additionalProperties")) {
    notes.add(`The handler of ${subject} gets only the arguments that its schema names.`);
  }
  const handedOn = (schema: unknown, template: (key: string) => string): object | undefined => {
    const keys = shelf.keysOf(schema);
    return keys.length ? Object.fromEntries(keys.map((key) => [key, `{{${template(accessor(key))}}}`])) : undefined;
  };
  const output = handedOn(schemas.outputSchema, (key) => `steps.result.result?.${key.replace(/^\./, "")}`);
  const inputMapping = handedOn(schemas.inputSchema, (key) => `params${key}`);
  return {
    name,
    description: description || name,
    params: schemas.inputSchema,
    steps: [{ id: "result", type: "handler", name: handler, inputMapping, ...schemas }],
    output,
    outputSchema: output && schemas.outputSchema,
  };
}

/** Gives each a name of its own, which can be a file's. */
function handlerNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const base = (/^[A-Za-z][\w-]*$/.test(name) ? name : slugOf(name, "handler").replace(/^\d/, "handler-$&")).slice(
      0,
      60,
    );
    let handler = base;
    for (let number = 2; taken.has(slugOf(handler, "")); number++) handler = `${base}-${number}`;
    taken.add(slugOf(handler, ""));
    return handler;
  };
}

function camelCased(value: unknown): unknown {
  const camel = (key: string): string => key.replace(/_(.)/g, (_, initial: string) => initial.toUpperCase());
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map(([key, member]) => [camel(key), member]))
    : value;
}
