import type { StepRecord, Surroundings } from "./attempt.ts";
import { graphOf } from "./branches.ts";
import type { Frame } from "./context.ts";
import { environmentOf } from "./environment.ts";
import type { WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import { type Milestone, schedule } from "./schedule.ts";
import { conform, faultIn } from "./schema.ts";
import { isStop, isSuspended, messageOf, Stop } from "./stop.ts";
import { Turn } from "./turn.ts";

type Output = Record<string, unknown>;

/** Gives the workflow's output. A fault goes to `frame.onError`, stops the frame, and rejects with that `Stop`. */
export async function runWorkflow(workflow: WorkflowPlan, args: unknown, outer: Frame): Promise<Output> {
  const { state } = workflow;
  const params = await blaming("params", outer, () => conform(workflow.params, args));
  const given = { params, env: environmentOf(outer.run.plan, outer.run.ports, "public") };
  await outer.onParams?.(params);
  const turn = state && new Turn(workflow, state, outer);
  const frame = turn ? { ...outer, turns: [...outer.turns, turn] } : outer;
  try {
    const read = turn && { state: await blaming("state", frame, () => turn.begin(given)) };
    return await runSteps({ workflow, frame, scope: { ...given, ...read } }, turn);
  } finally {
    // A suspended run keeps its turn, since it will go on from the value that it has read.
    if (!isSuspended(frame.stop.signal)) turn?.release();
  }
}

async function runSteps({ workflow, frame, scope }: Surroundings, turn?: Turn): Promise<Output> {
  const steps: Record<string, StepRecord> = Object.create(null);
  const around = { workflow, frame, scope: { ...scope, steps } };
  let output: Promise<Output> | undefined;
  const outputOnce = (): Promise<Output> => (output ??= blaming("output", frame, () => outputOf(steps, around)));
  const milestones: Milestone[] = turn ? [updating(turn, steps, around)] : [];
  const { onAnswer } = frame;
  if (onAnswer) {
    const reach = async (): Promise<void> => {
      if (!frame.stop.signal.aborted) await (workflow.output ? outputOnce().then(onAnswer, ignore) : onAnswer({}));
    };
    milestones.push({ after: workflow.answerAfter ?? [], reach });
  }
  await schedule(steps, milestones, around);
  frame.stop.signal.throwIfAborted();
  return outputOnce();
}

function updating(turn: Turn, steps: Record<string, StepRecord>, { workflow, scope, frame }: Surroundings): Milestone {
  const after = workflow.state?.after ?? [];
  return {
    after,
    async reach() {
      const succeeded = after.every((id) => steps[id]?.status === "ok");
      if (succeeded || !frame.stop.signal.aborted)
        await blaming("state", frame, () => turn.finish(scope, succeeded)).catch(ignore);
    },
  };
}

async function outputOf(steps: Record<string, StepRecord>, { workflow, scope, frame }: Surroundings): Promise<Output> {
  const last = graphOf(workflow).nodes.filter(({ dependents }) => dependents.length === 0);
  const output = workflow.output
    ? await createRenderer(frame.run, workflow, scope).fields(workflow.output)
    : Object.fromEntries(last.map(({ step }) => [step.id, steps[step.id]?.result]));
  const fault = workflow.outputSchema && faultIn(output, workflow.outputSchema);
  if (fault) throw new Error(`The output does not fit outputSchema: ${fault}`);
  return output;
}

async function blaming<T>(step: string, frame: Frame, task: () => T | Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    if (!isStop(error)) frame.onError({ step, message: messageOf(error) });
    frame.stop.abort(new Stop("failed"));
    throw frame.stop.signal.reason;
  }
}

/** The fault was reported, and has stopped the frame. */
const ignore = (): void => {};
