import type { StepContext } from "../context.ts";
import type { CallPlan } from "../plan.ts";
import { workflowNamed } from "../reach.ts";
import { linkedTo } from "../stop.ts";

export async function call(step: CallPlan, context: StepContext): Promise<unknown> {
  const { run, frame } = context;
  const args = await context.page.settle(() =>
    context.renderer().fields(step.inputMapping, { refuseEmpty: step.effect === "destructive" }),
  );
  if (!context.page.earlier) frame.stop.signal.throwIfAborted();

  const own = step.continueOnError ? linkedTo(frame.stop.signal) : undefined;
  try {
    return await run.runWorkflow(workflowNamed(run.plan, step.workflow), args, {
      run,
      stop: own?.controller ?? frame.stop,
      within: [...frame.within, context.name],
      turns: frame.turns,
      place: context.place,
      onWrite: context.onWrite,
      onError: ({ step: inner, item, message }) =>
        context.onError(`${step.workflow}.${inner}${item === undefined ? "" : `[${item}]`}: ${message}`),
    });
  } finally {
    own?.unlink();
  }
}
