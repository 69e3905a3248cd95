import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Tool } from "@modelcontextprotocol/server";
import { isPortableKey } from "./keys.ts";
import { portableSchema } from "./portable-schema.ts";

/** Validators disagree on formats and the like, and a client that refuses a result hides writes that did happen. */
const KEYWORDS = new Set(["type", "title", "description", "enum", "const"]);

const records = { type: "array", items: { type: "object", properties: {} } };

/** Describes every result of a tool whose workflow has `outputSchema`, whatever its status. */
export function resultSchemaOf(outputSchema: Schema): NonNullable<Tool["outputSchema"]> {
  const nameOf = (key: string): string | undefined => (isPortableKey(key) ? key : undefined);
  return {
    type: "object",
    properties: {
      status: { type: "string", enum: ["ok", "partial", "declined", "waiting", "needs_input", "failed"] },
      output: portableSchema(outputSchema, { keywords: KEYWORDS, nameOf }),
      errors: records,
      done: records,
      token: { type: "string" },
      requests: records,
      runId: { type: "string" },
      resumeAt: { type: "string" },
    },
    required: ["status"],
  };
}
