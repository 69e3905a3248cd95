import type { Plan } from "../../../lib/engine/plan.ts";
import { CARRIED, type IntegrationEvent } from "../../../lib/events/carried.ts";

/** How a plan's triggers can arrive from a workspace. */
export interface Needs {
  /** The Apps-Engine interfaces that each integration brings. */
  carried: Map<IntegrationEvent, Set<string>>;
  /** What only the App brings, such as `filter (IPreMessageSentPrevent)`. */
  appOnly: string[];
}

export function needsOf({ workflows }: Plan): Needs {
  const needs: Needs = { carried: new Map(), appOnly: [] };
  for (const { name, triggers } of workflows) {
    for (const trigger of triggers) {
      if (trigger.type === "command") needs.appOnly.push(`${name} (/${trigger.command})`);
      if (trigger.type !== "event") continue;
      const by = CARRIED.get(trigger.event)?.by;
      if (by) needs.carried.set(by, new Set(needs.carried.get(by)).add(trigger.event));
      else needs.appOnly.push(`${name} (${trigger.event})`);
    }
  }
  return needs;
}
