// What the handler of a resource or a prompt may return. Its type is made from the same schema.
import type { SchemaObject as Schema } from "@cfworker/json-schema";

export const RESOURCE_RESULT: Schema = {
  description: "The content: text, or data that is served as JSON.",
  type: ["string", "object", "array"],
};

export type PromptResult = string | { role: "user" | "assistant"; text: string }[];

export const PROMPT_RESULT: Schema = {
  description: "The text of one message from the user, or a conversation.",
  type: ["string", "array"],
  items: {
    type: "object",
    required: ["role", "text"],
    properties: { role: { enum: ["user", "assistant"] }, text: { type: "string" } },
  },
};
