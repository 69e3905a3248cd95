// The types of what code reads that no project declares.
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { listOf, objectOf } from "./forms.ts";

const TEXT: Schema = { type: "string" };

export const ERRORS = listOf({ type: "object", properties: { step: TEXT, item: { type: "integer" }, message: TEXT } });

/** The server's own user. It has more fields, which vary with the workspace. */
export const SELF: Schema = {
  ...objectOf([
    ["_id", TEXT],
    ["username", TEXT],
    ["name", TEXT],
    ["roles", listOf(TEXT)],
  ]),
  additionalProperties: true,
};

/** `steps.<id>`, for a step with this result. */
export function outcomeOf(result: Schema): Schema {
  return objectOf([
    ["result", result],
    ["status", { type: "string", enum: ["ok", "error", "skipped"] }],
    ["errors", ERRORS],
  ]);
}
