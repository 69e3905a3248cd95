import type { Scope } from "../expression/evaluate.ts";
import type { Frame } from "./context.ts";
import { parseDuration } from "./duration.ts";
import { addressOf, Page } from "./journal.ts";
import type { StatePlan, WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import type { Slot, Stored } from "./states.ts";
import { linkedTo } from "./stop.ts";

/** After this, the holder may itself be waiting for this run: for an earlier item's message, or for a round. */
const PATIENCE_MS = 1000;
/** Two runs that each hold the turn that the other needs would wait for ever. */
const NESTED_WAIT_MS = 60_000;

/** One execution's hold on its workflow's state. */
export interface Turn {
  value: unknown;
  /** Stores `update`, if the steps that it refers to have all succeeded, and ends the turn. */
  finish(scope: Scope, succeeded: boolean): Promise<void>;
  /** Ends a turn that `finish` has not. */
  abandon(): void;
  isHeld(): boolean;
}

type Reading = Slot & { value: unknown };

export async function takeTurn(workflow: WorkflowPlan, state: StatePlan, scope: Scope, frame: Frame): Promise<Turn> {
  const { run } = frame;
  const holder = addressOf(frame.within, "(state)");
  const page = new Page(holder, run.ports.journal);
  const earlier = page.input as Reading | undefined;
  const renderer = createRenderer(run, workflow, scope, frame.stop.signal);
  const slot = { name: state.name, key: earlier?.key ?? (await renderer.text(state.key, "key")) };
  const isOver = page.earlier !== undefined && page.earlier.status !== "started";
  let isHeld = !isOver && state.update !== undefined;
  const stored = isOver ? undefined : await (isHeld ? awaitTurn(slot, holder, frame) : read(slot, frame));
  const release = (update?: Stored): void => {
    if (isHeld) run.states.release(slot, holder, update);
    isHeld = false;
  };

  try {
    const { value } = await page.settle<Reading>(async () => ({
      ...slot,
      value: stored ? stored.value : ((await renderer.value(state.default, "default")) ?? null),
    }));
    if (earlier && stored && JSON.stringify(stored.value) !== JSON.stringify(value))
      throw new Error("The state has changed since this run read it, so its update would undo that. Start a new run.");
    if (state.update === undefined) page.change({ status: "ok" });
    return {
      value,
      abandon: release,
      isHeld: () => isHeld,
      async finish(scope, succeeded) {
        if (!isHeld) return;
        const result = succeeded ? await createRenderer(run, workflow, scope).value(state.update, "update") : undefined;
        const ttl = parseDuration(state.ttl ?? "");
        page.change(result === undefined ? { status: "skipped" } : { status: "ok", result });
        release(result === undefined ? undefined : { value: result, expiresAt: ttl && run.sleeps.now() + ttl });
      },
    };
  } catch (error) {
    release();
    throw error;
  }
}

const read = (slot: Slot, { run }: Frame): Promise<Stored | undefined> => run.activity.during(run.states.read(slot));

async function awaitTurn(slot: Slot, holder: string, frame: Frame): Promise<Stored | undefined> {
  const { activity, states } = frame.run;
  const { controller, unlink } = linkedTo(frame.stop.signal);
  const giveUp = (): void =>
    controller.abort(
      new Error(`The turn at "${slot.name}" did not come within a minute, while this run held another state's.`),
    );
  const timers = frame.holdsTurn?.() ? [setTimeout(giveUp, NESTED_WAIT_MS)] : [];
  const taking = states.take(slot, holder, controller.signal);
  try {
    const patience = new Promise<false>((resolve) => timers.push(setTimeout(resolve, PATIENCE_MS, false)));
    const isPrompt = await activity.during(Promise.race([taking.then(() => true), patience]));
    return await (isPrompt ? taking : activity.pin(frame.place?.vacate(taking) ?? taking));
  } finally {
    unlink();
    for (const timer of timers) clearTimeout(timer);
  }
}
