import type { Plan, StepPlan, WorkflowPlan } from "./plan.ts";

export function workflowNamed(plan: Plan, name: string): WorkflowPlan {
  const workflow = plan.workflows.find((one) => one.name === name);
  if (!workflow) throw new Error(`There is no workflow named "${name}".`);
  return workflow;
}

/** The workflow's steps, and those of all that it calls. */
export function stepsOf(plan: Plan, workflow: WorkflowPlan): StepPlan[] {
  const reached = new Set([workflow]);
  for (const { steps } of reached)
    for (const step of steps) if (step.type === "call") reached.add(workflowNamed(plan, step.workflow));
  return [...reached].flatMap(({ steps }) => steps);
}
