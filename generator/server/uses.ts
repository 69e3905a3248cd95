import type { StepPlan } from "../../lib/engine/plan.ts";

export function operationsOf(steps: StepPlan[]): string[] {
  return [...new Set(steps.flatMap((step) => (step.type === "api_call" ? step.operationId : [])))].sort();
}
