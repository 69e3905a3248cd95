import { z } from "zod";

const mapping = z.record(z.string(), z.unknown());
const jsonSchema = z.record(z.string(), z.unknown());
const count = z.int().positive();
const stepIds = z.union([z.string(), z.array(z.string())]);

const step = {
  id: z.string(),
  label: z.string().optional(),
  dependsOn: z.array(z.string()).optional(),
  continueOnError: z.boolean().optional(),
  afterSkipped: z.boolean().optional(),
};

const repeatable = {
  ...step,
  forEach: z.union([z.string(), z.array(z.unknown())]).optional(),
  as: z.string().optional(),
  concurrency: count.optional(),
  maxItems: count.optional(),
};

const contentPart = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string() }),
  z.strictObject({ type: z.literal("image"), data: z.string(), mimeType: z.string() }),
]);

export const stepSchema = z.discriminatedUnion("type", [
  z.strictObject({
    ...repeatable,
    type: z.literal("api_call"),
    operationId: z.string(),
    inputMapping: mapping.optional(),
    outputPath: z.string().optional(),
    allowMentionAll: z.boolean().optional(),
    reuseExisting: z.boolean().optional(),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("sampling"),
    prompt: z.string(),
    systemPrompt: z.string().optional(),
    maxTokens: count.optional(),
    responseFormat: z.enum(["text", "json"]).optional(),
    responseSchema: jsonSchema.optional(),
    content: z.array(contentPart).optional(),
  }),
  z.strictObject({
    ...step,
    type: z.literal("elicitation"),
    message: z.string(),
    requestedSchema: jsonSchema.optional(),
    onDecline: z.enum(["abort", "skip_remaining"]).optional(),
    relay: z.boolean().optional(),
  }),
  z.strictObject({ ...repeatable, type: z.literal("transform"), expression: z.string() }),
  z.strictObject({
    ...step,
    type: z.literal("conditional"),
    condition: z.string(),
    thenStep: stepIds.optional(),
    elseStep: stepIds.optional(),
  }),
  z.strictObject({ ...repeatable, type: z.literal("call"), workflow: z.string(), inputMapping: mapping.optional() }),
  z.strictObject({
    ...repeatable,
    type: z.literal("http"),
    method: z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]),
    url: z.string(),
    headers: mapping.optional(),
    query: mapping.optional(),
    body: z.unknown().optional(),
    outputPath: z.string().optional(),
  }),
]);

export const triggerSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("tool") }),
  z.strictObject({
    type: z.literal("event"),
    event: z.string(),
    includeOwn: z.boolean().optional(),
    when: z.string().optional(),
    params: mapping.optional(),
  }),
]);

export const workflowSchema = z.strictObject({
  name: z.string(),
  description: z.string(),
  params: jsonSchema.optional(),
  triggers: z.array(triggerSchema).optional(),
  steps: z.array(stepSchema),
  output: mapping.optional(),
  outputSchema: jsonSchema.optional(),
  examples: z
    .array(z.strictObject({ args: mapping, answers: mapping.optional(), calls: z.array(z.string()).optional() }))
    .optional(),
});

export const projectSchema = z.strictObject({
  format: z.literal(1),
  name: z.string(),
  description: z.string().optional(),
  version: z.string().optional(),
  appId: z.string().optional(),
  schemas: z.record(z.string(), jsonSchema).optional(),
  env: z
    .array(z.strictObject({ name: z.string(), description: z.string().optional(), secret: z.boolean().optional() }))
    .optional(),
  workflows: z.array(workflowSchema),
  /** By workflow name, then by step id. */
  layout: z.record(z.string(), z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() }))).optional(),
});

export type Project = z.infer<typeof projectSchema>;
export type Workflow = z.infer<typeof workflowSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Trigger = z.infer<typeof triggerSchema>;
