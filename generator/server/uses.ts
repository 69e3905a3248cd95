// What a plan needs, so that its server carries nothing else.
import type { Plan, StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";

export function operationsOf(steps: StepPlan[]): string[] {
  return [...new Set(steps.flatMap((step) => (step.type === "api_call" ? step.operationId : [])))].sort();
}

export function eventsOf({ triggers }: WorkflowPlan): string[] {
  return triggers.flatMap((trigger) => (trigger.type === "event" ? trigger.event : []));
}

export function usesModel(plan: Plan): boolean {
  return plan.workflows.some(({ steps }) => steps.some(({ type }) => type === "sampling"));
}

export function usesBridge(plan: Plan): boolean {
  return plan.workflows.some((workflow) => eventsOf(workflow).length > 0);
}
