import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { faultIn } from "../../../lib/engine/schema.ts";
import type { Value } from "./uri-template.ts";

const SCALAR = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?)$/;

/** An address holds only text. Each variable becomes the first thing that it can be read as and that `params` allows. */
export function typedVariables(values: Map<string, Value>, params: Schema): Record<string, unknown> {
  const typed = ([name, { text, items }]: [string, Value]): [string, unknown] => {
    const alone = { $defs: params.$defs ?? {}, allOf: [params.properties?.[name] ?? true] } as Schema;
    const readings = [text, scalarOf(text), items, items.map(scalarOf)];
    const faults = readings.map((reading) => faultIn(reading, alone));
    // Where none fits, one of the right type gives the message that helps.
    const index = faults.includes(undefined)
      ? faults.indexOf(undefined)
      : faults.findIndex((fault) => !fault?.includes("expected"));
    return [name, readings[Math.max(index, 0)]];
  };
  return Object.fromEntries([...values].map(typed));
}

/** A number that would lose digits stays text. */
function scalarOf(text: string): unknown {
  const value: unknown = SCALAR.test(text) ? JSON.parse(text) : text;
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? text : value;
}
