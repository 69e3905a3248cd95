import * as z from "zod";
import { promptSchema, resourceSchema } from "./content-schema.ts";
import { FORMAT } from "./format.ts";
import { jsonSchema, mapping, stepSchema } from "./step-schema.ts";
import { triggerSchema } from "./trigger-schema.ts";

export { stepSchema, triggerSchema };

const exampleSchema = z.strictObject({
  args: mapping.describe("The workflow's arguments."),
  answers: mapping.optional().describe("By step id, the result of a sampling, elicitation, http or handler step."),
  calls: z.array(z.string()).optional().describe("The operations that the run should call."),
});

const stateSchema = z.strictObject({
  name: z
    .string()
    .min(1)
    .optional()
    .describe("Workflows with the same name share their state. Default: the workflow's."),
  key: z.string().describe("Which value, such as `{{params.userId}}` for one a user. It may hold templates."),
  default: z.unknown().describe("What `state` is while nothing is stored under the key."),
  update: z.unknown().optional().describe("What to store, as soon as the steps that it refers to have succeeded."),
  ttl: z.string().optional().describe("A value that is not updated for this long, such as `30d`, is forgotten."),
});

const singletonSchema = z.strictObject({
  key: z.string().describe("Only one run lives for each key. It may hold templates."),
  onConflict: z.enum(["skip", "replace"]).describe("Drop the new run, or cancel the old one."),
});

export const workflowSchema = z.strictObject({
  name: z
    .string()
    .max(64, { error: "MCP clients refuse a tool name past 64 characters" })
    .regex(/^(?!__proto__$)\w[\w.-]*$/, { error: "a tool name holds only ASCII letters, digits, `_`, `-` and `.`" })
    .describe("The tool's name."),
  description: z.string().min(1).describe("The tool's description, from which an agent decides to call it."),
  params: jsonSchema.optional().describe("A JSON Schema of an object: the tool's arguments."),
  triggers: z
    .array(triggerSchema)
    .optional()
    .describe("What starts it. Default: a tool. With `[]`, only a `call` does."),
  steps: z.array(stepSchema).describe("A graph; their order here means nothing."),
  output: mapping.optional().describe("Templates. Default: the results of the steps that nothing depends on, by id."),
  outputSchema: jsonSchema.optional().describe("A JSON Schema for `output`."),
  state: stateSchema.optional().describe("A value that outlasts a run. Steps read it as `state`."),
  singleton: singletonSchema.optional().describe("Keeps two runs with one key from living at once."),
  onFailure: z
    .string()
    .optional()
    .describe("A workflow to run with `workflow`, `runId` and `errors` when a run that nobody is watching fails."),
  examples: z.array(exampleSchema).optional().describe("Each becomes a test of the generated server."),
});

const variableSchema = z.strictObject({
  name: z
    .string()
    .regex(/^(?!__proto__$)[A-Za-z_]\w*$/, { error: "a variable's name holds only ASCII letters, digits and `_`" })
    .describe("Read as `env.NAME`."),
  description: z.string().optional().describe("Shown in `.env.example`."),
  secret: z.boolean().optional().describe("Only an `http` step can read a secret. Default: true."),
});

export const projectSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds the JSON Schema of this format."),
  format: z.literal(FORMAT).describe("The version of this format."),
  name: z
    .string()
    .max(64, { error: "a project's name has at most 64 characters" })
    .regex(/^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} _.-]*[\p{L}\p{M}\p{N}_-])?$/u, {
      error: "a project's name becomes a folder, so it holds only letters, digits, spaces, `_`, `-` and `.`",
    })
    .describe("The server's name, and its folder's."),
  description: z.string().optional().describe("What the server is for."),
  version: z
    .string()
    .regex(/^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}(?:-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?$/, {
      error: "npm and Rocket.Chat want a version of three numbers, such as `1.0.0`",
    })
    .optional()
    .describe("The version of the server and the App. Default: 1.0.0."),
  appId: z
    .string()
    .regex(/^[\dA-Fa-f]{8}-[\dA-Fa-f]{4}-4[\dA-Fa-f]{3}-[89ABab][\dA-Fa-f]{3}-[\dA-Fa-f]{12}$/, {
      error: "Rocket.Chat knows an App by a version 4 UUID",
    })
    .optional()
    .describe("The App's UUID. Default: derived from `name`."),
  schemas: z
    .record(z.string(), jsonSchema)
    .optional()
    .describe("Shared JSON Schemas, used as `$ref: '#/schemas/Name'`."),
  env: z.array(variableSchema).optional().describe("The only environment variables that templates can read."),
  workflows: z.array(workflowSchema).describe("What the server does."),
  resources: z.array(resourceSchema).optional().describe("What a client can read by its URI."),
  prompts: z.array(promptSchema).optional().describe("Messages that a client offers to its user."),
  postgres: z
    .boolean()
    .optional()
    .describe("Add the PostgreSQL packages, so that servers with one `DATABASE_URL` share their runs."),
  layout: z
    .record(z.string(), z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() })))
    .optional()
    .describe("Canvas positions, by workflow name and then by step id."),
});

export type Project = z.infer<typeof projectSchema>;
export type Workflow = z.infer<typeof workflowSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
export type Resource = z.infer<typeof resourceSchema>;
export type Prompt = z.infer<typeof promptSchema>;
