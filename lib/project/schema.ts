import * as z from "zod";
import { jsonSchema, mapping, stepSchema } from "./step-schema.ts";

export { stepSchema };

export const FORMAT = 1;

export const triggerSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("tool").describe("An MCP client calls the workflow.") }),
  z.strictObject({
    type: z.literal("event").describe("Something happens in the workspace."),
    event: z.string().describe("An Apps-Engine interface, such as `IPostUserCreated`."),
    includeOwn: z.boolean().optional().describe("Also run for messages from the App's or the server's own user."),
    when: z.string().optional().describe("JavaScript over `event`. The workflow runs only if it holds."),
    params: mapping.optional().describe("The workflow's parameters, as templates over `event`."),
  }),
]);

const exampleSchema = z.strictObject({
  args: mapping.describe("The workflow's arguments."),
  answers: mapping.optional().describe("By step id, the result of a sampling, elicitation or http step."),
  calls: z.array(z.string()).optional().describe("The operations that the run should call."),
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
  layout: z
    .record(z.string(), z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() })))
    .optional()
    .describe("Canvas positions, by workflow name and then by step id."),
});

export type Project = z.infer<typeof projectSchema>;
export type Workflow = z.infer<typeof workflowSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
