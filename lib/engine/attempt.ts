import type { Scope } from "../expression/evaluate.ts";
import { type Frame, type StepContext, WITHDRAWN } from "./context.ts";
import { addressOf, type Entry, Page } from "./journal.ts";
import type { RunError, StepReport } from "./outcome.ts";
import type { Place } from "./place.ts";
import type { StepPlan, WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import { isOutcomeUnknown, isStop, isSuspended, messageOf, Stop } from "./stop.ts";

/** What expressions see as `steps.<id>`. */
export type StepRecord = Pick<StepReport, "result" | "status" | "errors">;

export interface Attempt {
  record: StepRecord;
  input?: unknown;
}

export interface Surroundings {
  workflow: WorkflowPlan;
  scope: Scope;
  frame: Frame;
}

export const goesOn = (step: StepPlan): boolean => "continueOnError" in step && step.continueOnError === true;

export const nameOf = (step: StepPlan, item?: number): string => (item === undefined ? step.id : `${step.id}[${item}]`);

/** Does a step, an item of its loop or its list, unless the journal holds how that ended. It never rejects. */
export async function attempt(
  step: StepPlan,
  { workflow, scope, frame }: Surroundings,
  task: (context: StepContext) => Promise<unknown>,
  itemPlace?: Place,
): Promise<Attempt> {
  const item = itemPlace?.index;
  const address = addressOf(frame.within, nameOf(step, item));
  const page = new Page(address, frame.run.ports.journal);
  const errors: RunError[] = [];
  let wrote = false;
  const context: StepContext = {
    run: frame.run,
    frame,
    name: nameOf(step, item),
    address,
    page,
    place: itemPlace ?? frame.place,
    scope,
    renderer: (wider = scope) => createRenderer(frame.run, workflow, wider, frame.stop.signal),
    onWrite() {
      wrote = true;
      frame.onWrite(step.id, item);
    },
    onError(message) {
      const error = { step: step.id, ...(item !== undefined && { item }), message };
      errors.push(error);
      frame.onError(error);
    },
  };

  function end({ status, result = null }: Pick<Entry, "result"> & Pick<StepRecord, "status">): Attempt {
    if (status === "error" && !goesOn(step)) frame.stop.abort(new Stop("failed"));
    return { record: { result, status, errors }, input: page.input };
  }

  function recordEnd(ending: Entry & Pick<StepRecord, "status">): Attempt {
    const messages = errors.map(({ message }) => message);
    page.change({
      result: undefined,
      ...ending,
      ...(messages.length > 0 && { errors: messages }),
      ...(wrote && { wrote }),
    });
    return end(ending);
  }

  const { earlier } = page;
  if (earlier && earlier.status !== "started") {
    if (earlier.wrote) context.onWrite();
    for (const message of earlier.errors ?? []) context.onError(message);
    return end({ status: earlier.status, result: earlier.result });
  }
  try {
    const result = await task(context);
    return recordEnd(result === WITHDRAWN ? { status: "skipped" } : { status: "ok", result });
  } catch (error) {
    // What was cut short has not ended: a resumed run does it again.
    if (isStop(error) && frame.stop.signal.aborted) return end({ status: "error" });
    // Its intent stands, and a resumed run may be able to settle it.
    if (isOutcomeUnknown(error) && isSuspended(frame.stop.signal)) return end({ status: "error" });
    if (!isStop(error)) context.onError(messageOf(error));
    return recordEnd({
      status: "error",
      ...(!goesOn(step) && { fatal: true }),
      ...(isOutcomeUnknown(error) && { outcomeUnknown: true }),
    });
  }
}

/** Nothing new starts once a frame has stopped. What a resumed run had begun does, so that its writes are reported. */
export function mayStart({ stop, within, run }: Frame, step: StepPlan, item?: number): boolean {
  return !stop.signal.aborted || run.ports.journal?.earlier.has(addressOf(within, nameOf(step, item))) === true;
}
