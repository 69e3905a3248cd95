import snapshot from "../../.built/runtime.json" with { type: "json" };
import type { Plan } from "../../lib/engine/plan.ts";
import { markConstant } from "../zip.ts";
import { usesBridge, usesModel } from "./uses.ts";

/** Source files by their path in `mcp-server/`, with the packages that they need. `scripts/build/runtime.mjs` makes it. */
export interface RuntimePart {
  files: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

const { core, model, bridge } = snapshot;
for (const part of [core, model, bridge]) Object.values<string>(part.files).forEach(markConstant);

export function runtimeParts(plan: Plan): RuntimePart[] {
  return [core, ...(usesModel(plan) ? [model] : []), ...(usesBridge(plan) ? [bridge] : [])];
}
