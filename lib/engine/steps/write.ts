import type { StepContext } from "../context.ts";
import { UnknownOutcome } from "../stop.ts";

/** Does something that cannot be taken back, once: its intent is recorded first, and a resumed run does not repeat it. */
export async function writeOnce<T>(write: () => Promise<T>, { run, frame, page }: StepContext): Promise<T> {
  const intent = page.intent();
  if (intent?.unsettled)
    throw new UnknownOutcome(
      "The server stopped while this step was under way. Its outcome is unknown, so it was not done again.",
    );
  frame.stop.signal.throwIfAborted();
  if (intent) await run.activity.during(intent.record());
  if (frame.stop.signal.aborted) intent?.withdraw();
  frame.stop.signal.throwIfAborted();
  return run.activity.during(write());
}
