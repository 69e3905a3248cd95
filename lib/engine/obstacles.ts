import type { RunContext } from "./context.ts";
import { foresee } from "./foresight.ts";
import type { RunError } from "./outcome.ts";
import type { StepPlan, WorkflowPlan } from "./plan.ts";
import { stepsOf } from "./reach.ts";
import { NEEDS_HTTP } from "./steps/wait.ts";
import { unanswerable } from "./ways.ts";

/** Why the run could not get past one of its waits. It is asked before the first write. */
export async function waitObstacles(run: RunContext, workflow: WorkflowPlan, params: unknown): Promise<RunError[]> {
  const { parking, clock, model } = run.ports;
  const steps = stepsOf(run.plan, workflow);
  if (clock?.advance) return [];
  if (parking) {
    const lasting = { model: parking.keepsModel ? model : undefined };
    if (unanswerable(steps, lasting).length === 0) return [];
    const { late } = await foresee(run, workflow, params);
    return unanswerable([...late], lasting, " after a wait of more than 30 s, when the caller has gone");
  }
  if (!steps.some(({ type }) => type === "wait")) return [];
  const { long, unsure } = await foresee(run, workflow, params);
  const refusal = (cause: string) => (step: StepPlan) => ({
    step: step.id,
    message: `${cause}, so nothing was started. ${NEEDS_HTTP}`,
  });
  return [
    ...[...long].map(refusal("This wait is longer than 30 s")),
    ...[...unsure]
      .filter((wait) => !precedesAllWrites(wait, workflow))
      .map(refusal("This wait's length cannot be told before the first write, and may be over 30 s")),
  ];
}

/** Such a wait can itself refuse in time. */
function precedesAllWrites(wait: StepPlan, { steps }: WorkflowPlan): boolean {
  const behind = new Set(steps.includes(wait) ? [wait.id] : []);
  for (const { id, after = [] } of steps) if (after.some((one) => behind.has(one))) behind.add(id);
  return steps.every(({ id, effect }) => effect === undefined || behind.has(id));
}
