import type { Plan, StepPlan, WorkflowPlan } from "./plan.ts";

export function workflowNamed(plan: Plan, name: string): WorkflowPlan {
  const workflow = plan.workflows.find((one) => one.name === name);
  if (!workflow) throw new Error(`There is no workflow named "${name}".`);
  return workflow;
}

/** The workflow, and all that it calls. */
export function reachOf(plan: Plan, workflow: WorkflowPlan): WorkflowPlan[] {
  const reached = new Set([workflow]);
  for (const { steps } of reached)
    for (const step of steps) if (step.type === "call") reached.add(workflowNamed(plan, step.workflow));
  return [...reached];
}

export const stepsOf = (plan: Plan, workflow: WorkflowPlan): StepPlan[] =>
  reachOf(plan, workflow).flatMap(({ steps }) => steps);

export const samples = (plan: Plan, workflow: WorkflowPlan): boolean =>
  stepsOf(plan, workflow).some(({ type }) => type === "sampling");

/** Whether one of its steps may wait for a time or for a reaction. */
export const mayWait = (plan: Plan, workflow: WorkflowPlan): boolean =>
  stepsOf(plan, workflow).some(
    (step) => step.type === "wait" || (step.type === "elicitation" && step.ask !== undefined),
  );

/** Whether even a run that a caller waits for is stored. */
export function needsStore(plan: Plan, workflow: WorkflowPlan): boolean {
  return Boolean(workflow.singleton) || mayWait(plan, workflow) || reachOf(plan, workflow).some(({ state }) => state);
}
