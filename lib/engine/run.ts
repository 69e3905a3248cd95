import type { Frame } from "./context.ts";
import { waitObstacles } from "./obstacles.ts";
import type { Done, Run, RunError, RunResult, StepReport, StepStart } from "./outcome.ts";
import type { Plan, WorkflowPlan } from "./plan.ts";
import type { Ports } from "./ports.ts";
import { stepsOf, workflowNamed } from "./reach.ts";
import { contextOf } from "./run-context.ts";
import { isStop, messageOf, Stop } from "./stop.ts";
import { asksByMessage, unanswerable } from "./ways.ts";
import { runWorkflow } from "./workflow.ts";

export interface RunOptions {
  onStart?: (start: StepStart) => void;
  onStep?: (report: StepReport) => void;
  /** Gets the output as soon as the steps of `answerAfter` have ended, unless the run has stopped by then. */
  onAnswer?: (output: Record<string, unknown>) => void;
  /** Called once nothing else stands in the way of the first step. It may give a reason to decline the run. */
  admit?: (params: unknown) => Promise<string | undefined>;
}

export function startRun(plan: Plan, name: string, args: unknown, ports: Ports, options: RunOptions = {}): Run {
  const { onStart, onStep, onAnswer, admit } = options;
  const run = { ...contextOf(plan, ports), onStart, onStep };
  const isResumed = Boolean(ports.journal?.earlier.size);
  const errors: RunError[] = [];
  const writes = new Map<string, Set<number>>();
  const frame: Frame = {
    run,
    stop: run.stop,
    within: [],
    turns: [],
    onAnswer,
    onError: (error) => errors.push(error),
    onWrite(step, item) {
      const items = writes.get(step) ?? new Set();
      writes.set(step, item === undefined ? items : items.add(item));
    },
  };

  function refuse(status: "failed" | "declined", reasons: RunError[]): void {
    if (reasons.length === 0) return;
    errors.push(...reasons);
    throw new Stop(status);
  }

  async function clear(workflow: WorkflowPlan, params: unknown): Promise<void> {
    refuse("failed", await waitObstacles(run, workflow, params));
    run.stop.signal.throwIfAborted();
    const message = admit && (await run.activity.during(admit(params)));
    refuse("declined", message ? [{ message }] : []);
  }

  async function execute(): Promise<RunResult> {
    try {
      const workflow = workflowNamed(plan, name);
      const steps = stepsOf(plan, workflow);
      if (!isResumed) {
        refuse("failed", unanswerable(steps, ports));
        // Missing credentials fail the run before it asks anybody anything.
        if (
          steps.some((step) => step.type === "api_call" || (step.type === "elicitation" && asksByMessage(step, ports)))
        )
          run.workspace();
        frame.onParams = (params) => clear(workflow, params);
      }
      const output = await runWorkflow(workflow, args ?? {}, frame);
      return withoutEmpty({ status: errors.length ? "partial" : "ok", output, errors: inItemOrder(errors) });
    } catch (error) {
      if (!isStop(error)) errors.push({ message: messageOf(error) });
      const { status, alarm } = error instanceof Stop ? error : new Stop("failed");
      if (status !== "waiting")
        return withoutEmpty({ status, errors: inItemOrder(errors), done: [...writes].map(doneOf) });
      if (alarm) ports.parking?.wakeAt(alarm.wakeAt);
      return { status, resumeAt: new Date(alarm?.until ?? run.sleeps.now()).toISOString() };
    }
  }

  const result = execute();
  return {
    result,
    next: () => Promise.race([result, run.questions.nextRound()]),
    answer: (answers) => run.questions.answer(answers),
    cancel(message = "The call was cancelled.") {
      if (!run.stop.signal.aborted) errors.push({ message });
      run.stop.abort(new Stop("failed"));
    },
    suspend: () => run.stop.abort(new Stop("waiting")),
  };
}

const doneOf = ([step, items]: [string, Set<number>]): Done =>
  items.size ? { step, items: [...items].sort((a, b) => a - b) } : { step };

/** Steps in the order in which they first failed, and each step's items in list order. */
function inItemOrder(errors: RunError[]): RunError[] {
  const rank = new Map<string | undefined, number>();
  for (const { step } of errors) if (!rank.has(step)) rank.set(step, rank.size);
  return errors.toSorted((a, b) => (rank.get(a.step) ?? 0) - (rank.get(b.step) ?? 0) || (a.item ?? 0) - (b.item ?? 0));
}

const withoutEmpty = ({ status, output, errors, done }: RunResult): RunResult => ({
  status,
  ...(output && Object.keys(output).length > 0 && { output }),
  ...(errors?.length && { errors }),
  ...(done?.length && { done }),
});
