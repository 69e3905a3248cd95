import { events } from "../../../lib/catalog/events.ts";

export const POST_EVENTS = events.filter(({ kind }) => kind === "post").map(({ name }) => name);

/** A plan with one workflow for each trigger. A name stands for a plain trigger of that event. */
export function planWith(triggers, more = {}) {
  const workflows = triggers.map((trigger, index) => ({
    name: `workflow_${index}`,
    triggers: [typeof trigger === "string" ? { type: "event", event: trigger } : trigger],
  }));
  return { name: "watcher", version: "2.1.0", env: [], workflows, ...more };
}
