import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { build } from "esbuild";

/** The schemas of the Ajv validators that the package exports, by name. */
export async function readValidators(): Promise<Map<string, Schema>> {
  // Node cannot load the package as it is published: its imports have no extensions.
  const outfile = resolve(".built/rest-typings.cjs");
  await build({ entryPoints: ["@rocket.chat/rest-typings"], bundle: true, platform: "node", outfile });
  const exported: Record<string, { schema?: Schema }> = createRequire(outfile)(outfile);
  return new Map(Object.entries(exported).flatMap(([name, { schema }]) => (schema ? [[name, schema]] : [])));
}

/** Ajv's additions to JSON Schema, and prose. */
const DROPPED = ["nullable", "isNotEmpty", "discriminator", "dependencies", "description"];
const STANDARD_FORMATS = new Set(["date", "date-time"]);

/** One level of an Ajv schema as JSON Schema 2020-12. */
export function fromAjv(schema: Schema): Schema {
  const standard = { ...schema };
  for (const keyword of DROPPED) delete standard[keyword];
  if (schema.nullable && schema.type && !schema.enum)
    standard.type = [...new Set([schema.type, "null" as const].flat())];
  if (schema.isNotEmpty) standard.minLength = 1;
  if (!STANDARD_FORMATS.has(schema.format ?? "")) delete standard.format;
  // A pattern that is one plain word stands for a constant.
  if (schema.pattern && /^[\w-]+$/.test(schema.pattern)) return { type: "string", enum: [schema.pattern] };
  return standard;
}
