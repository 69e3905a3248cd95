import { Cron } from "croner";
import { loadEvent } from "../catalog/events.ts";
import type { MappedTriggerPlan, WorkflowPlan } from "../engine/plan.ts";
import { type Fields, isFields } from "../rocketchat/fields.ts";
import { fitEvent, withWords } from "../trial/fit-event.ts";
import { valueAt } from "../trial/paths.ts";
import { payloadOf, room, user } from "./event-parts.ts";

/** An event that starts the workflow, among the practice workspace's people and rooms. */
export async function sampleEvent(
  workflow: WorkflowPlan,
  trigger: MappedTriggerPlan,
  time: string,
  args?: Fields,
): Promise<Fields> {
  return fitEvent(workflow, trigger, await blankEvent(trigger, time), args);
}

/** What the trigger carries, whichever workflow it starts. */
export async function blankEvent(trigger: MappedTriggerPlan, time: string): Promise<Fields> {
  switch (trigger.type) {
    case "event":
      return payloadOf(trigger.event, (await loadEvent(trigger.event)).payload, time);
    case "command": {
      const roles = ["user", ...trigger.roles.filter((role) => !["user", "any"].includes(role)).slice(0, 1)];
      return { text: "", args: [], room: room("general"), sender: { ...user("ann"), roles }, time };
    }
    case "webhook":
      return { body: {}, query: {}, headers: { "content-type": "application/json" }, time };
    case "schedule":
      return {
        time: new Cron(trigger.cron, { timezone: trigger.timeZone }).nextRun(new Date(time))?.toISOString() ?? time,
      };
  }
}

export function nameOfTrigger(trigger: MappedTriggerPlan): string {
  if (trigger.type === "event") return trigger.event;
  if (trigger.type === "command") return `/${trigger.command}`;
  return trigger.type === "webhook" ? `/hooks/${trigger.path}` : `the schedule ${trigger.cron}`;
}

/** The sample with these members in place of its own, at any depth. A webhook's body is replaced whole. */
export function withChanges({ type }: MappedTriggerPlan, sample: Fields, changes: Fields): Fields {
  const merged = (old: unknown, given: unknown): unknown =>
    isFields(old) && isFields(given)
      ? {
          ...old,
          ...Object.fromEntries(Object.entries(given).map(([key, one]) => [key, merged(valueAt(old, [key]), one)])),
        }
      : given;
  const event: Fields = type === "webhook" ? { ...sample, ...changes } : Object(merged(sample, changes));
  if (type !== "command") return event;
  return withWords("text" in changes ? { ...event, args: [] } : "args" in changes ? { ...event, text: "" } : event);
}
