import type { StepContext } from "../context.ts";
import type { ElicitationRequest, SamplingRequest } from "../ports.ts";
import { messageOf, onAbort, Stop } from "../stop.ts";

/** Puts a question into the caller's next round. */
export function askCaller<T>(
  request: SamplingRequest | ElicitationRequest,
  read: (answer: unknown) => T,
  context: StepContext,
): Promise<T> {
  const { run, frame, place } = context;
  const answer = run.questions.ask(
    { id: [...frame.within, context.address].join("."), ...request },
    read,
    frame.stop.signal,
  );
  return place?.vacate(answer) ?? answer;
}

/** Asks through a port. However the port reports that it was stopped, that is no fault of this step. */
export async function askPort<T>(port: (signal: AbortSignal) => Promise<T>, { run, frame }: StepContext): Promise<T> {
  frame.stop.signal.throwIfAborted();
  const own = new AbortController();
  const unwatch = onAbort(frame.stop.signal, () => own.abort(frame.stop.signal.reason));
  try {
    return await run.questions.during(port(own.signal));
  } catch (error) {
    throw own.signal.aborted ? own.signal.reason : new Error(messageOf(error));
  } finally {
    unwatch();
  }
}

/** Ends the whole run, whatever `continueOnError` says. */
export function decline({ run }: StepContext): never {
  run.stop.abort(new Stop("declined"));
  throw run.stop.signal.reason;
}
