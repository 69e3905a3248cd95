import { lendingTurns } from "../await-turn.ts";
import type { StepContext } from "../context.ts";
import type { StepPlan } from "../plan.ts";
import type { ElicitationRequest, SamplingRequest } from "../ports.ts";
import { linkedTo, messageOf, Stop } from "../stop.ts";
import { missingWay } from "../ways.ts";

/** A run that was taken up after a crash has lost its caller, and with that perhaps its way to ask. */
export function assertWay(step: StepPlan, { run }: StepContext): void {
  const missing = missingWay(step, run.ports);
  if (missing) throw new Error(`${missing.lack}, since the run has lost its caller. ${missing.advice}`);
}

/** Puts a question into the caller's next round. */
export function askCaller<T>(
  request: SamplingRequest | ElicitationRequest,
  read: (answer: unknown) => T,
  context: StepContext,
): Promise<T> {
  const { run, frame, place } = context;
  const answer = run.activity.pin(run.questions.ask({ id: context.address, ...request }, read, frame.stop.signal));
  return lendingTurns(place?.vacate(answer) ?? answer, frame);
}

/** Asks through a port. However the port reports that it was stopped, that is no fault of this step. */
export async function askPort<T>(port: (signal: AbortSignal) => Promise<T>, { run, frame }: StepContext): Promise<T> {
  frame.stop.signal.throwIfAborted();
  const { controller: own, unlink } = linkedTo(frame.stop.signal);
  try {
    return await run.activity.during(port(own.signal));
  } catch (error) {
    throw own.signal.aborted ? own.signal.reason : new Error(messageOf(error));
  } finally {
    unlink();
  }
}

/** Ends the whole run, whatever `continueOnError` says. */
export function decline({ run }: StepContext): never {
  run.stop.abort(new Stop("declined"));
  throw run.stop.signal.reason;
}
