import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord } from "../../project/values.ts";
import { UNKNOWN } from "./forms.ts";
import { subschemasOf } from "./subschemas.ts";

const LARGEST = 2000;
const DEEPEST = 40;

interface Extent {
  size: number;
  depth: number;
}

const extents = new WeakMap<object, Extent>();

/** Gives up on a type that has grown too far: one that holds the last step's result twice doubles with every step. */
export function bounded(type: Schema): Schema {
  const { size, depth } = extentOf(type);
  return size <= LARGEST && depth <= DEEPEST ? type : UNKNOWN;
}

function extentOf(type: unknown): Extent {
  if (!isRecord(type)) return { size: 1, depth: 1 };
  const known = extents.get(type);
  if (known) return known;
  const extent = { size: 1, depth: 1 };
  for (const [[keyword], part] of subschemasOf(type)) {
    if (keyword === "$defs") continue;
    const { size, depth } = extentOf(part);
    extent.size += size;
    extent.depth = Math.max(extent.depth, depth + 1);
  }
  extents.set(type, extent);
  return extent;
}
