import type { Scope } from "../expression/evaluate.ts";
import { awaitTurn } from "./await-turn.ts";
import type { Frame } from "./context.ts";
import { parseDuration } from "./duration.ts";
import { addressOf, Page } from "./journal.ts";
import type { StatePlan, WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import type { Slot, Stored } from "./states.ts";

type Reading = Slot & { value: unknown };

/** One execution's reading of its workflow's state, and its hold on that until the update. */
export class Turn {
  private readonly holder: string;
  private readonly page: Page;
  private slot?: Slot;
  private isOver: boolean;
  private holding?: Promise<Stored | undefined>;
  isHeld = false;

  constructor(
    private readonly workflow: WorkflowPlan,
    private readonly state: StatePlan,
    private readonly frame: Frame,
  ) {
    this.holder = addressOf(frame.within, "(state)");
    this.page = new Page(this.holder, frame.run.ports.journal);
    this.isOver = state.update === undefined || (this.page.earlier?.status ?? "started") !== "started";
  }

  /** Gives what the steps see as `state`. Without an `update`, it needs no turn. */
  async begin(scope: Scope): Promise<unknown> {
    const { workflow, state, frame, page } = this;
    const { run } = frame;
    const renderer = createRenderer(run, workflow, scope, frame.stop.signal);
    const slot = { name: state.name, key: this.reading?.key ?? (await renderer.text(state.key, "key")) };
    this.slot = slot;
    const stored = await (this.isOver ? run.activity.during(run.states.read(slot)) : this.hold());
    const { value } = await page.settle<Reading>(async () => ({
      ...slot,
      value: stored ? stored.value : ((await renderer.value(state.default, "default")) ?? null),
    }));
    if (state.update === undefined) page.change({ status: "ok" });
    return value;
  }

  /** Takes the turn, or takes it again after `release`. It rejects if another run has changed the value meanwhile. */
  async hold(): Promise<Stored | undefined> {
    const { slot } = this;
    if (this.isOver || !slot) return undefined;
    this.holding ??= awaitTurn(slot, this.holder, this.frame);
    const stored = await this.holding;
    this.isHeld = true;
    if (this.reading && stored && JSON.stringify(stored.value) !== JSON.stringify(this.reading.value))
      throw new Error("The state has changed since this run read it, so its update would undo that. Start a new run.");
    return stored;
  }

  /** Stores `update`, if the steps that it refers to have all succeeded, and ends the turn. */
  async finish(scope: Scope, succeeded: boolean): Promise<void> {
    const { workflow, state, frame } = this;
    if (this.isOver) return;
    const value = succeeded
      ? await createRenderer(frame.run, workflow, scope).value(state.update, "update")
      : undefined;
    if (value !== undefined) await this.hold();
    this.isOver = true;
    const ttl = parseDuration(state.ttl ?? "");
    this.page.change(value === undefined ? { status: "skipped" } : { status: "ok", result: value });
    this.release(value === undefined ? undefined : { value, expiresAt: ttl && frame.run.sleeps.now() + ttl });
  }

  release(update?: Stored): void {
    if (!this.isHeld || !this.slot) return;
    this.frame.run.states.release(this.slot, this.holder, update);
    this.isHeld = false;
    this.holding = undefined;
  }

  private get reading(): Reading | undefined {
    // Only `begin` records one.
    return this.page.input as Reading | undefined;
  }
}
