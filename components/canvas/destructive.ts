import { findOperation } from "../../lib/catalog/operations.ts";
import type { Project, Step } from "../../lib/project/schema.ts";

/**
 * Tells whether a step deletes something, itself or through the workflows that it calls. The plan knows that too, but
 * a project has no plan while it has an error, and this warning must not come and go.
 */
export function destructiveIn({ workflows }: Project): (step: Step) => boolean {
  const known = new Map<string, boolean>();

  function isDestructive(step: Step): boolean {
    if (step.type === "api_call") return findOperation(step.operationId)?.effect === "destructive";
    if (step.type !== "call") return false;
    if (!known.has(step.workflow)) {
      // Set first, so that workflows which call each other end the search.
      known.set(step.workflow, false);
      known.set(
        step.workflow,
        workflows.find(({ name }) => name === step.workflow)?.steps.some(isDestructive) ?? false,
      );
    }
    return known.get(step.workflow) ?? false;
  }

  return isDestructive;
}
