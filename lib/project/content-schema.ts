import * as z from "zod";
import { handlerName, jsonSchema } from "./step-schema.ts";

const source = {
  text: z.string().optional().describe("The content. It may hold templates."),
  workflow: z.string().optional().describe("A workflow whose output is the content."),
  handler: handlerName.optional().describe("Your own function, in `src/handlers/<name>.ts`, that gives the content."),
};

export const resourceSchema = z.strictObject({
  name: z.string().min(1).describe("What a client lists."),
  uri: z.string().optional().describe("Its fixed address, such as `docs://rules`."),
  uriTemplate: z.string().optional().describe("Addresses with variables, such as `rooms://{name}`."),
  params: jsonSchema.optional().describe("A JSON Schema of an object: the variables. Default: each is text."),
  description: z.string().optional().describe("What it holds."),
  mimeType: z.string().optional().describe("Such as `text/markdown`."),
  ...source,
});

const argumentSchema = z.strictObject({
  name: z.string().min(1).describe("Read as `params.NAME`."),
  description: z.string().optional().describe("What the client asks its user for."),
  required: z.boolean().optional().describe("Default: false."),
});

export const promptSchema = z.strictObject({
  name: z.string().min(1).describe("What a client lists."),
  description: z.string().optional().describe("What it is for."),
  arguments: z.array(argumentSchema).optional().describe("What the user fills in. Each is text."),
  ...source,
});
