import { parseDuration } from "../../../lib/engine/duration.ts";
import type { EventTriggerPlan } from "../../../lib/engine/plan.ts";

/** How many milliseconds a pre-event or a UIKit event waits for this trigger's workflow. */
export function timeoutOf({ timeout = "" }: EventTriggerPlan): number {
  return parseDuration(timeout) ?? 2000;
}
