import { conform } from "../../../lib/engine/schema.ts";
import { rendererOver } from "../../../lib/engine/trigger.ts";
import { log, messageOf } from "../log.ts";
import type { NewRun } from "../store/store.ts";
import type { Delivery, Dismissal } from "./dispatcher.ts";
import { oneLine } from "./failure.ts";
import { type Input, type Job, keysOf, labelOf, newJob } from "./job.ts";
import { OwnUserUnknown } from "./own-user.ts";
import type { Runs } from "./runs.ts";

/** An event that is to become a run. */
export interface Intake {
  job: Job;
  input: Input;
  keys: NewRun["exclusive"];
  /** What a repeat of it has too. */
  identity?: unknown[];
}

/** Applies the trigger's `when` and `params`. It does not touch the store. */
export async function takeIn({ plans, triggerPorts: ports }: Runs, delivery: Delivery): Promise<Intake | Dismissal> {
  const [workflow, trigger, event, deliveryId] = delivery;
  const kept = plans.of(workflow);
  const label = labelOf(trigger);
  const renderer = rendererOver({ event }, kept.plan, workflow, ports);
  try {
    if (trigger.when !== undefined && !(await renderer.expression(trigger.when))) return { status: "filtered" };
  } catch (error) {
    const message = `when: ${lasting(error)}`;
    log(`${workflow.name}, on ${label}: no run was started. ${oneLine(message)}`);
    return { status: "unfit", message };
  }

  const job = newJob(kept, workflow, label);
  // Counted among its like, so that adding another kind of trigger changes nothing.
  const place = workflow.triggers.filter((one) => labelOf(one) === label).indexOf(trigger);
  const identity = deliveryId === undefined ? undefined : [place, deliveryId];
  try {
    const args = await renderer.fields(trigger.params);
    return { job, identity, input: { args }, keys: await keysOf(job, conform(workflow.params, args), ports) };
  } catch (error) {
    return { job, identity, input: { fault: { step: "params", message: lasting(error) } }, keys: [] };
  }
}

/** The message of a fault that would be the same in another attempt. */
function lasting(error: unknown): string {
  if (error instanceof OwnUserUnknown) throw error;
  return messageOf(error);
}
