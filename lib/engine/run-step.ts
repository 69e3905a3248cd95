import { type Attempt, attempt, goesOn, type StepRecord, type Surroundings } from "./attempt.ts";
import { type Causes, DECLINED } from "./branches.ts";
import type { Frame } from "./context.ts";
import { isLoop, type Loop, listOf, runLoop } from "./loop.ts";
import type { StepStart } from "./outcome.ts";
import type { StepPlan } from "./plan.ts";
import { perform } from "./steps/perform.ts";

/** Runs a step, once or for each item, unless it has a cause to `skip`. Its faults are recorded, never thrown. */
export async function runStep(
  step: StepPlan,
  skip: Causes,
  around: Surroundings,
): Promise<{ record: StepRecord; skip: Causes }> {
  const { frame } = around;
  const report = begin({ step: step.id, within: frame.within }, frame, Boolean(skip));
  let ended: Attempt = { record: { result: null, status: "skipped", errors: [] } };
  if (!skip)
    ended = await (isLoop(step) ? runItems(step, around) : attempt(step, around, (context) => perform(step, context)));
  frame.place?.ended(step);
  report(ended);
  return { record: ended.record, skip: skip || (ended.record.status === "skipped" ? DECLINED : 0n) };
}

async function runItems(step: Loop, around: Surroundings): Promise<Attempt> {
  const { frame } = around;
  const listed = await attempt(step, around, (context) => listOf(step, context));
  if (listed.record.status !== "ok") return listed;
  const list = listed.record.result as unknown[];
  const records = await runLoop(step, list.length, frame, async (place) => {
    const report = begin({ step: step.id, within: frame.within, item: place.index, items: list.length }, frame);
    const scope = { ...around.scope, [step.as ?? "item"]: list[place.index] };
    const ended = await attempt(step, { ...around, scope }, (context) => perform(step, context), place);
    report(ended);
    return ended.record;
  });
  const whole = records.length === list.length && records.every(({ status }) => status === "ok");
  const record: StepRecord = {
    result: whole || goesOn(step) ? records.map(({ result }) => result) : null,
    status: whole ? "ok" : "error",
    errors: records.flatMap(({ errors }) => errors),
  };
  return { record, input: list };
}

/** Reports a start, and gives the function that reports the end. */
function begin(start: StepStart, { run }: Frame, isSkipped = false): (ended: Attempt) => void {
  const started = performance.now();
  if (!isSkipped) run.onStart?.(start);
  return ({ record, input }) => {
    // What was only cut short by another's fault has nothing to report.
    if (record.status === "error" && record.errors.length === 0) return;
    run.onStep?.({ ...start, ...record, ...(input !== undefined && { input }), ms: performance.now() - started });
  };
}
