import { events } from "../../../lib/catalog/events.ts";

export const EVENTS = events.map(({ name }) => name);
export const PRE_EVENTS = EVENTS.filter((name) => name.startsWith("IPre"));

export const command = (name, more = {}) => ({ type: "command", command: name, roles: ["any"], ...more });
export const endpoint = (path, methods = ["POST"]) => ({ type: "webhook", path, methods, app: true });

/** A plan with one workflow for each trigger. A name stands for a plain trigger of that event. */
export function planWith(triggers, more = {}) {
  const workflows = triggers.map((trigger, index) => ({
    name: `workflow_${index}`,
    description: "A job.",
    triggers: [typeof trigger === "string" ? { type: "event", event: trigger } : trigger],
  }));
  return { name: "watcher", version: "2.1.0", env: [], workflows, ...more };
}
