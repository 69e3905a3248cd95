import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Tool } from "@modelcontextprotocol/server";
import { type PortableSchema, withPropertiesOf } from "./combine.ts";
import { aliasesOf, restoreKeys } from "./keys.ts";
import { portableSchema } from "./portable-schema.ts";

const KEYWORDS = new Set([
  ...["type", "title", "description", "default", "examples", "enum", "const"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "pattern", "format", "minItems", "maxItems", "uniqueItems"],
]);

export interface InputSchema {
  inputSchema: Tool["inputSchema"];
  /** Turns arguments that follow `inputSchema` into those of `params`. */
  restore(args: unknown): unknown;
}

export function inputSchemaOf(params: Schema): InputSchema {
  const aliases = aliasesOf(params);
  const portable = portableSchema(params, { keywords: KEYWORDS, nameOf: (key) => aliases.get(key) ?? key });
  const { description, properties = {}, required = [], additionalProperties } = withoutBranches(portable);
  return {
    inputSchema: {
      type: "object",
      ...(description && { description }),
      properties,
      ...(required.length > 0 && { required }),
      ...(additionalProperties !== undefined && { additionalProperties }),
    },
    restore: (args) => restoreKeys(args, params, aliases),
  };
}

/** The root may not be a choice, so it takes the properties of all branches, and says in words what each requires. */
function withoutBranches({ anyOf, ...base }: PortableSchema): PortableSchema {
  if (!anyOf) return base;
  const branches = anyOf.map(withoutBranches);
  const demands = branches.map(({ required = [] }) => required);
  const always = demands.reduce((common, names) => common.filter((name) => names.includes(name)));
  const choices = demands.map((names) => names.filter((name) => !always.includes(name)).join(" and "));
  const advice = choices.every(Boolean) ? `Give ${[...new Set(choices)].join(", or ")}.` : "";
  return {
    ...withPropertiesOf(base, branches),
    required: [...new Set([...(base.required ?? []), ...always])],
    description: [base.description, advice].filter(Boolean).join(" "),
  };
}
