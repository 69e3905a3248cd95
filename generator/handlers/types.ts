import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { compile, type JSONSchema, type Options } from "json-schema-to-typescript";
import { definitionsOf } from "../../lib/catalog/shapes/schema-tools.ts";
import { toDraft4 } from "./draft-4.ts";
import { TypeNames } from "./type-names.ts";
import type { Signature } from "./uses.ts";

/** A handler, with the names of its types. */
export interface Typed {
  name: string;
  input: string;
  output: string;
}

const OPTIONS: Partial<Options> = {
  bannerComment: "",
  ignoreMinAndMaxItems: true,
  $refOptions: { resolve: { external: false, file: false, http: false } },
  style: { bracketSpacing: true },
};

/** Formatting takes most of the time, and past this many characters of schemas nobody reads the file. */
const MOST_FORMATTED = 50_000;

/** The source of `src/handler-types.ts`. */
export async function handlerTypes(signatures: Signature[]): Promise<{ handlers: Typed[]; source: string }> {
  const names = new TypeNames();
  // These names come first, since users' code depends on them.
  const named = signatures.map((signature) => ({
    signature,
    input: names.claim(`${signature.name}-input`),
    output: names.claim(`${signature.name}-output`),
  }));
  const roots = named.flatMap(({ signature, input, output }): [string, Schema][] => [
    [input, withDefaultsPresent(signature.input)],
    [output, signature.output],
  ]);

  const translated: JSONSchema[] = [];
  for (const [rootName, root] of roots) {
    const { refs, fresh } = names.define(definitionsOf(root));
    const queue: [string, Schema][] = [[rootName, root], ...fresh];
    const declare = (part: Schema): string => {
      const name = names.claim(`${rootName}-part`);
      queue.push([name, part]);
      return name;
    };
    for (const [title, schema] of queue) translated.push({ ...toDraft4(schema, { names, refs, declare }), title });
  }
  const options = { ...OPTIONS, format: JSON.stringify(translated).length <= MOST_FORMATTED };
  const declarations: string[] = [];
  for (const schema of translated) declarations.push(await compile(schema, "", options));
  const source = `// The types of the handlers, from the schemas in gantry.yaml.
${names.imports}
export type { HandlerContext } from "./engine/handler.ts";

${declarations.join("\n")}`;
  return { handlers: named.map(({ signature, ...types }) => ({ name: signature.name, ...types })), source };
}

/** Defaults are applied before a handler is called. */
function withDefaultsPresent(schema: Schema): Schema {
  const filled = Object.entries(schema.properties ?? {}).flatMap(([key, member]) =>
    typeof member === "object" && member.default !== undefined ? key : [],
  );
  return filled.length > 0 ? { ...schema, required: [...(schema.required ?? []), ...filled] } : schema;
}
