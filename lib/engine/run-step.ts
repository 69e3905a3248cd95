import type { Scope } from "../expression/evaluate.ts";
import { type Causes, DECLINED } from "./branches.ts";
import { type Frame, type StepContext, WITHDRAWN } from "./context.ts";
import { listOf, runLoop } from "./loop.ts";
import type { RunError, StepReport } from "./outcome.ts";
import type { Place } from "./place.ts";
import type { StepPlan, WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import { perform } from "./steps/perform.ts";
import { isStop, messageOf, Stop } from "./stop.ts";

/** What expressions see as `steps.<id>`. */
export type StepRecord = Pick<StepReport, "result" | "status" | "errors">;

interface Surroundings {
  workflow: WorkflowPlan;
  scope: Scope;
  frame: Frame;
}

/** Runs a step, once or for each item, unless it has a cause to `skip`. Its faults are recorded, never thrown. */
export async function runStep(
  step: StepPlan,
  skip: Causes,
  around: Surroundings,
): Promise<{ record: StepRecord; skip: Causes }> {
  const { frame } = around;
  const started = performance.now();
  let record: StepRecord = { result: null, status: "skipped", errors: [] };
  if (!skip)
    record = await (isLoop(step) ? runItems(step, around) : attempt(step, around, (context) => perform(step, context)));
  frame.place?.ended(step);
  report(step, record, frame, started);
  return { record, skip: skip || (record.status === "skipped" ? DECLINED : 0n) };
}

export type Loop = StepPlan & { forEach: string | unknown[]; as?: string; concurrency?: number; maxItems?: number };

const isLoop = (step: StepPlan): step is Loop => "forEach" in step && step.forEach !== undefined;
const goesOn = (step: StepPlan): boolean => "continueOnError" in step && step.continueOnError === true;

async function runItems(step: Loop, around: Surroundings): Promise<StepRecord> {
  const listed = await attempt(step, around, (context) => listOf(step, context));
  if (listed.status !== "ok") return listed;
  const list = listed.result as unknown[];
  const records = await runLoop(step, list.length, around.frame, async (place) => {
    const started = performance.now();
    const scope = { ...around.scope, [step.as ?? "item"]: list[place.index] };
    const record = await attempt(step, { ...around, scope }, (context) => perform(step, context), place);
    report(step, record, around.frame, started, { item: place.index, items: list.length });
    return record;
  });
  const whole = records.length === list.length && records.every(({ status }) => status === "ok");
  return {
    result: whole || goesOn(step) ? records.map(({ result }) => result) : null,
    status: whole ? "ok" : "error",
    errors: records.flatMap(({ errors }) => errors),
  };
}

async function attempt(
  step: StepPlan,
  { workflow, scope, frame }: Surroundings,
  task: (context: StepContext) => Promise<unknown>,
  itemPlace?: Place,
): Promise<StepRecord> {
  const item = itemPlace?.index;
  const errors: RunError[] = [];
  const context: StepContext = {
    run: frame.run,
    frame,
    address: item === undefined ? step.id : `${step.id}[${item}]`,
    place: itemPlace ?? frame.place,
    scope,
    renderer: (wider = scope) => createRenderer(frame.run, workflow, wider, frame.stop.signal),
    onWrite: () => frame.onWrite(step.id, item),
    onError(message) {
      const error = { step: step.id, ...(item !== undefined && { item }), message };
      errors.push(error);
      frame.onError(error);
    },
  };
  try {
    const result = await task(context);
    return result === WITHDRAWN
      ? { result: null, status: "skipped", errors }
      : { result: result ?? null, status: "ok", errors };
  } catch (error) {
    if (!isStop(error)) context.onError(messageOf(error));
    if (!goesOn(step)) frame.stop.abort(new Stop("failed"));
    return { result: null, status: "error", errors };
  }
}

function report(step: StepPlan, record: StepRecord, frame: Frame, started: number, more?: Partial<StepReport>): void {
  // What was only cut short by another's fault has nothing to report.
  if (record.status === "error" && record.errors.length === 0) return;
  frame.run.onStep?.({ step: step.id, within: frame.within, ...record, ms: performance.now() - started, ...more });
}
