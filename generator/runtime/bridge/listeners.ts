import type { MappedTriggerPlan, Plan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Delivery } from "./protocol.ts";

/** A trigger, with the workflow that it starts. */
export interface Listener<Trigger extends MappedTriggerPlan> {
  workflow: WorkflowPlan;
  trigger: Trigger;
}

type TriggerOf<Type> = Extract<MappedTriggerPlan, { type: Type }>;

/** The plan's triggers of one type, by what `nameOf` gives, in the plan's order. */
export function listenersOf<Type extends Delivery["type"]>(
  plan: Plan,
  type: Type,
  nameOf: (trigger: TriggerOf<Type>) => string,
): Map<string, Listener<TriggerOf<Type>>[]> {
  const listeners = new Map<string, Listener<TriggerOf<Type>>[]>();
  for (const workflow of plan.workflows) {
    for (const trigger of workflow.triggers.filter((one): one is TriggerOf<Type> => one.type === type)) {
      listeners.set(nameOf(trigger), [...(listeners.get(nameOf(trigger)) ?? []), { workflow, trigger }]);
    }
  }
  return listeners;
}
