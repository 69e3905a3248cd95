import { mayStart } from "./attempt.ts";
import type { Frame, StepContext } from "./context.ts";
import { postsMessage } from "./messages.ts";
import { Place, Pool } from "./place.ts";
import type { Plan, StepPlan } from "./plan.ts";
import { stepsOf, workflowNamed } from "./reach.ts";
import { describe } from "./render.ts";

const CONCURRENCY = 16;
const MAX_DESTRUCTIVE_ITEMS = 100;

export type Loop = StepPlan & { forEach: string | unknown[]; as?: string; concurrency?: number; maxItems?: number };

export const isLoop = (step: StepPlan): step is Loop => "forEach" in step && step.forEach !== undefined;

export async function listOf(step: Loop, context: StepContext): Promise<unknown[]> {
  const list = await context.renderer().value(step.forEach, "forEach");
  if (!Array.isArray(list)) throw new Error(`forEach needs a list, but got ${describe(list)}.`);
  const limit = step.maxItems ?? (step.effect === "destructive" ? MAX_DESTRUCTIVE_ITEMS : list.length);
  if (list.length > limit)
    throw new Error(`The list has ${list.length} items, more than maxItems (${limit}), so none was started.`);
  return list;
}

/** Gives what `runItem` gave for each item that started, in list order. */
export async function runLoop<T>(
  step: Loop,
  length: number,
  frame: Frame,
  runItem: (place: Place) => Promise<T>,
): Promise<T[]> {
  const pool = new Pool(step.concurrency ?? CONCURRENCY);
  const posting = postingSteps(frame.run.plan, step);
  const items: Promise<T>[] = [];
  for (let index = 0; index < length; index++) {
    const place = new Place(pool, index, posting, frame.place);
    await pool.enter(place);
    if (mayStart(frame, step, index)) items.push(runItem(place).finally(() => pool.leave(place)));
    else pool.leave(place);
  }
  return Promise.all(items);
}

/** The steps by which one item can post a message. */
function postingSteps(plan: Plan, loop: StepPlan): StepPlan[] {
  const steps = loop.type === "call" ? workflowNamed(plan, loop.workflow).steps : [loop];
  return steps.filter((step) =>
    step.type === "call" ? stepsOf(plan, workflowNamed(plan, step.workflow)).some(postsMessage) : postsMessage(step),
  );
}
