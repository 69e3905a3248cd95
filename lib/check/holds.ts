import type { CheckedStep, CheckedWorkflow, ProjectContext } from "./checked.ts";

/** The workflow that a `call` step runs, unless it is unknown or part of a recursion. */
export function calledBy({ step }: CheckedStep, project: ProjectContext): CheckedWorkflow | undefined {
  return step.type === "call" ? project.checked.get(step.workflow) : undefined;
}

export function asks(checked: CheckedStep, project: ProjectContext): boolean {
  return checked.step.type === "elicitation" || Boolean(calledBy(checked, project)?.asks);
}

export function waits(checked: CheckedStep, project: ProjectContext): boolean {
  return checked.step.type === "wait" || Boolean(calledBy(checked, project)?.waits);
}

/** How a step can hold a run up for as long as it likes, as the end of a sentence about it. */
export function holdOf(checked: CheckedStep, project: ProjectContext): string | undefined {
  return waits(checked, project) ? "waits" : asks(checked, project) ? "asks a person" : undefined;
}

/** These steps and all that they depend on. `steps` stand in order of dependency. */
export function withAncestors(ids: string[], steps: CheckedStep[]): CheckedStep[] {
  const needed = new Set(ids);
  return steps.toReversed().filter(({ step, plan }) => {
    if (needed.has(step.id)) for (const id of plan.after ?? []) needed.add(id);
    return needed.has(step.id);
  });
}
