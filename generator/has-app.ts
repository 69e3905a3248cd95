import type { Plan, TriggerPlan } from "../lib/engine/plan.ts";

export function hasApp({ workflows }: Plan): boolean {
  return workflows.some(({ triggers }) => triggers.some(needsApp));
}

export function needsApp(trigger: TriggerPlan): boolean {
  return trigger.type === "event" || trigger.type === "command" || (trigger.type === "webhook" && trigger.app === true);
}
