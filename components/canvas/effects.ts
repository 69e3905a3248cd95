import { findOperation } from "../../lib/catalog/operations.ts";
import type { Effect } from "../../lib/catalog/types.ts";
import type { Project, Step } from "../../lib/project/schema.ts";

const WORST_FIRST: Effect[] = ["destructive", "write", "read"];

/**
 * What a step does to the world outside its run, itself or through the workflows that it calls. The plan knows that
 * too, but a project has no plan while it has an error, and this warning must not come and go.
 */
export function effectsIn({ workflows }: Project): (step: Step) => Effect | undefined {
  const known = new Map<string, Effect | undefined>();

  function effectOf(step: Step): Effect | undefined {
    if (step.type === "api_call") return findOperation(step.operationId)?.effect;
    if (step.type === "http") return step.method === "GET" ? "read" : "write";
    if (step.type === "handler") return "write";
    if (step.type !== "call") return undefined;
    if (!known.has(step.workflow)) {
      // Set first, so that workflows which call each other end the search.
      known.set(step.workflow, undefined);
      const effects = workflows.find(({ name }) => name === step.workflow)?.steps.map(effectOf);
      const worst = WORST_FIRST.find((effect) => effects?.includes(effect));
      known.set(step.workflow, worst);
    }
    return known.get(step.workflow);
  }

  return effectOf;
}
