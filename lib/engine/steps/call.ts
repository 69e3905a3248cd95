import type { StepContext } from "../context.ts";
import type { CallPlan } from "../plan.ts";
import { workflowNamed } from "../reach.ts";
import { onAbort } from "../stop.ts";

export async function call(step: CallPlan, context: StepContext): Promise<unknown> {
  const { run, frame } = context;
  const args = await context.renderer().fields(step.inputMapping, { refuseEmpty: step.effect === "destructive" });
  frame.stop.signal.throwIfAborted();

  const stop = step.continueOnError ? new AbortController() : frame.stop;
  const unwatch = onAbort(frame.stop.signal, () => stop.abort(frame.stop.signal.reason));
  try {
    return await run.runWorkflow(workflowNamed(run.plan, step.workflow), args, {
      run,
      stop,
      within: [...frame.within, context.address],
      place: context.place,
      onWrite: context.onWrite,
      onError: ({ step: inner, item, message }) =>
        context.onError(`${step.workflow}.${inner}${item === undefined ? "" : `[${item}]`}: ${message}`),
    });
  } finally {
    unwatch();
  }
}
