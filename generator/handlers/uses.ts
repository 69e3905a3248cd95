import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Plan } from "../../lib/engine/plan.ts";
import { PROMPT_RESULT, RESOURCE_RESULT } from "../runtime/content/results.ts";

export interface Signature {
  name: string;
  input: Schema;
  output: Schema;
}

/** In order of name. `check` has seen to it that all uses of a handler agree. */
export function handlersOf({ workflows, resources = [], prompts = [] }: Plan): Signature[] {
  const steps = workflows.flatMap((workflow) => workflow.steps).filter((step) => step.type === "handler");
  const giving = (owners: { handler?: string; params: Schema }[], output: Schema): Signature[] =>
    owners.flatMap(({ handler, params }) => (handler ? { name: handler, input: params, output } : []));
  const uses: Signature[] = [
    ...steps.map(({ name, inputSchema, outputSchema }) => ({
      name,
      input: inputSchema ?? { type: "object" as const },
      output: outputSchema ?? {},
    })),
    ...giving(resources, RESOURCE_RESULT),
    ...giving(prompts, PROMPT_RESULT),
  ];
  return [...new Map(uses.map((use) => [use.name, use])).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
