import { Cron } from "croner";
import type { Plan, ScheduleTriggerPlan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Store } from "../store/store.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { type Repetition, repeat } from "./repeat.ts";

/** A timer does not notice that the machine slept or that its clock was set. */
const LONGEST_PAUSE_MS = 10_000;
const RETRY_MS = 500;

/** Each server fires each time. They name a time alike, so the store keeps one run of it, and none has to lead. */
export function startSchedules(plan: Plan, dispatcher: Dispatcher, store: Store): Repetition[] {
  return plan.workflows.flatMap((workflow) =>
    workflow.triggers.flatMap((trigger, index) =>
      trigger.type === "schedule" ? follow(workflow, trigger, index) : [],
    ),
  );

  function follow(workflow: WorkflowPlan, trigger: ScheduleTriggerPlan, index: number): Repetition {
    const cron = new Cron(trigger.cron, { timezone: trigger.timeZone });
    const twins = workflow.triggers.slice(0, index).filter((one) => "cron" in one && one.cron === trigger.cron);
    const name = JSON.stringify([workflow.name, trigger.cron, trigger.timeZone, twins.length]);
    let last: number | undefined;

    return repeat(`run the schedule of ${workflow.name}`, RETRY_MS, async () => {
      last ??= (await store.mark(name)) ?? (await store.mark(name, Date.now())) ?? Date.now();
      const next = cron.nextRun(new Date(last))?.getTime() ?? Infinity;
      const now = Date.now();
      if (next > now) return Math.min(next - now, LONGEST_PAUSE_MS);

      // Of all the times that were missed, the latest runs. The library counts whole seconds.
      const [latest] = cron.previousRuns(1, new Date(now - (now % 1000) + 1000));
      const time = Math.max(next, latest?.getTime() ?? next);
      const event = { time: new Date(time).toISOString() };
      const { status } = await dispatcher.accept(workflow, trigger, event, event.time);
      if (status === "busy") return RETRY_MS;
      if (status !== "filtered") await store.mark(name, time);
      last = time;
      return 0;
    });
  }
}
