import type { Frame, RunContext } from "./context.ts";
import type { Done, Run, RunError, RunResult, StepReport } from "./outcome.ts";
import type { Plan } from "./plan.ts";
import type { Ports, Workspace } from "./ports.ts";
import { Questions } from "./questions.ts";
import { stepsOf, workflowNamed } from "./reach.ts";
import { isStop, messageOf, Stop } from "./stop.ts";
import { unanswerable } from "./ways.ts";
import { runWorkflow } from "./workflow.ts";

export interface RunOptions {
  onStep?: (report: StepReport) => void;
}

export function startRun(plan: Plan, name: string, args: unknown, ports: Ports, { onStep }: RunOptions = {}): Run {
  const run = { ...contextOf(plan, ports), onStep };
  const errors: RunError[] = [];
  const writes = new Map<string, Set<number>>();
  const frame: Frame = {
    run,
    stop: run.stop,
    within: [],
    onError: (error) => errors.push(error),
    onWrite(step, item) {
      const items = writes.get(step) ?? new Set();
      writes.set(step, item === undefined ? items : items.add(item));
    },
  };

  async function execute(): Promise<RunResult> {
    try {
      const workflow = workflowNamed(plan, name);
      const steps = stepsOf(plan, workflow);
      errors.push(...unanswerable(steps, ports));
      if (errors.length) return { status: "failed", errors };
      // Missing credentials fail the run before it asks anybody anything.
      if (steps.some(({ type }) => type === "api_call")) run.workspace();
      const output = await runWorkflow(workflow, args ?? {}, frame);
      return withoutEmpty({ status: errors.length ? "partial" : "ok", output, errors: inItemOrder(errors) });
    } catch (error) {
      if (!isStop(error)) errors.push({ message: messageOf(error) });
      const status = error instanceof Stop ? error.status : "failed";
      return withoutEmpty({ status, errors: inItemOrder(errors), done: [...writes].map(doneOf) });
    }
  }

  const result = execute();
  return {
    next: () => Promise.race([result, run.questions.nextRound()]),
    answer: (answers) => run.questions.answer(answers),
    cancel(message = "The call was cancelled.") {
      if (!run.stop.signal.aborted) errors.push({ message });
      run.stop.abort(new Stop("failed"));
    },
  };
}

function contextOf(plan: Plan, ports: Ports): RunContext {
  const stop = new AbortController();
  const questions = new Questions();
  let workspace: Workspace | undefined;

  function open(): Workspace {
    const opened = ports.openWorkspace(stop.signal);
    let self: Promise<unknown> | undefined;
    return {
      call: (operation, input, options) => questions.during(opened.call(operation, input, options)),
      self: () => (self ??= questions.during(opened.self())),
    };
  }

  return {
    plan,
    ports: { ...ports, evaluate: (script, scope, signal) => questions.during(ports.evaluate(script, scope, signal)) },
    questions,
    stop,
    workspace: () => (workspace ??= open()),
    runWorkflow,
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
