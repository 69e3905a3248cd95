import * as z from "zod";

export const mapping = z.record(z.string(), z.unknown());
export const jsonSchema = z.record(z.string(), z.unknown());

export const method = z.enum(["GET", "POST", "PUT", "PATCH", "DELETE"]);
export const handlerName = z
  .string()
  .max(64, { error: "a handler's name has at most 64 characters" })
  .regex(/^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[A-Za-z][\w-]*$/, {
    error:
      "a handler's name becomes a file's, so it starts with a letter, holds only ASCII letters, digits, `_` and `-`, and is no device of Windows",
  });

const count = z.int().positive();
const stepIds = z.union([z.string(), z.array(z.string())]);
const outputPath = z.string().optional().describe("The part of the response to keep, such as `channel._id`.");

/** An `error` completes the sentence "… is not allowed:". */
const step = {
  id: z
    .string()
    .regex(/^(?!__proto__$)[\p{L}\p{M}\p{N}_$-]+$/u, { error: "a step's id holds only letters, digits, `_` and `-`" })
    .describe("Unique in its workflow. Other steps read `steps.<id>.result`."),
  label: z.string().optional().describe("What the canvas and the diagram show."),
  dependsOn: z.array(z.string()).optional().describe("Steps to wait for, beside those that this one refers to."),
  continueOnError: z.boolean().optional().describe("After a failure here, go on, and end the run as `partial`."),
  afterSkipped: z.boolean().optional().describe("Run even when a step that this one depends on was skipped."),
};

const repeatable = {
  ...step,
  forEach: z
    .union([z.string(), z.array(z.unknown())])
    .optional()
    .describe("A list, or a template that gives one. The step runs once for each item."),
  as: z
    .string()
    .regex(/^[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*$/u, { error: "a loop item is named like a JavaScript variable" })
    .optional()
    .describe("The name of the loop's item. Default: `item`."),
  concurrency: count.optional().describe("How many items run at once. Default: 16."),
  maxItems: count
    .optional()
    .describe("A longer list fails the step. Default: 100 for a destructive step, else no limit."),
};

const contentPart = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string() }),
  z.strictObject({
    type: z.literal("image"),
    data: z.string().describe("The image, as base64."),
    mimeType: z.string().describe("Such as `image/png`."),
  }),
]);

export const stepSchema = z.discriminatedUnion("type", [
  z.strictObject({
    ...repeatable,
    type: z.literal("api_call").describe("Calls one Rocket.Chat operation."),
    operationId: z.string().describe("The operation, such as `chat.postMessage`."),
    inputMapping: mapping
      .optional()
      .describe("The operation's path, query and body fields. Values may hold templates."),
    outputPath,
    allowMentionAll: z.boolean().optional().describe("Let `@all` and `@here` from a template notify everyone."),
    reuseExisting: z.boolean().optional().describe("If a room already has the name, give that room."),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("sampling").describe("Asks a language model."),
    prompt: z.string().min(1).describe("What to ask. It may hold templates."),
    systemPrompt: z.string().optional().describe("Standing instructions for the model."),
    maxTokens: count.optional().describe("The longest reply."),
    responseFormat: z
      .enum(["text", "json"])
      .optional()
      .describe("Default: `json` with a `responseSchema`, else `text`."),
    responseSchema: jsonSchema.optional().describe("A JSON Schema that the reply must fit."),
    content: z.array(contentPart).optional().describe("Text and images to send with the prompt."),
  }),
  z.strictObject({
    ...step,
    type: z.literal("elicitation").describe("Asks a person."),
    message: z.string().min(1).describe("The question. It may hold templates."),
    requestedSchema: jsonSchema.optional().describe("A form of flat fields. Without it, accepting is the yes."),
    onDecline: z
      .enum(["abort", "skip_remaining"])
      .optional()
      .describe("After a no, end the run (the default), or skip only the steps that depend on this one."),
    ask: z
      .string()
      .optional()
      .describe("Where the client shows no forms, this Rocket.Chat user gets a direct message, and reacts to answer."),
    timeout: z.string().optional().describe("How long `ask` waits, such as `2h`. No answer declines. Default: `24h`."),
    relay: z
      .boolean()
      .optional()
      .describe("Where the client shows no forms, let the calling agent pass the question on."),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("transform").describe("Computes a value."),
    expression: z.string().describe("JavaScript: one expression, or statements with a `return`."),
  }),
  z.strictObject({
    ...step,
    type: z.literal("conditional").describe("Takes one of two sides, and skips the other."),
    condition: z.string().describe("JavaScript: one expression, or statements with a `return`."),
    thenStep: stepIds.optional().describe("The step or steps that run when the condition holds."),
    elseStep: stepIds.optional().describe("The step or steps that run when it does not."),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("call").describe("Runs another workflow of this project."),
    workflow: z.string().describe("That workflow's name."),
    inputMapping: mapping.optional().describe("Its parameters. Values may hold templates."),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("http").describe("Calls another service."),
    method: method.describe("All but GET count as writes."),
    url: z.string().describe("Its scheme and host are literal or come from `env`. Other values are percent-encoded."),
    headers: mapping.optional().describe("Request headers. Values may hold templates, and secrets from `env`."),
    query: mapping.optional().describe("Query fields. Values may hold templates."),
    body: z.unknown().optional().describe("Text, or a value to send as JSON."),
    outputPath,
  }),
  z.strictObject({
    ...step,
    type: z.literal("wait").describe("Waits for a while, or until a time."),
    duration: z.string().optional().describe("Such as `90s`, `10m`, `2h` or `14d`. It may hold templates."),
    until: z.string().optional().describe("An ISO time, such as `2030-01-31T09:00:00Z`. It may hold templates."),
  }),
  z.strictObject({
    ...repeatable,
    type: z.literal("handler").describe("Runs your own TypeScript function."),
    name: handlerName.describe("The function is in `src/handlers/<name>.ts`."),
    inputMapping: mapping.optional().describe("The function's input. Values may hold templates."),
    inputSchema: jsonSchema.optional().describe("A JSON Schema that types and validates the input."),
    outputSchema: jsonSchema.optional().describe("A JSON Schema that types and validates what it returns."),
  }),
]);
