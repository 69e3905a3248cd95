import type { StepContext } from "../context.ts";
import type { TransformPlan } from "../plan.ts";

export function transform(step: TransformPlan, context: StepContext): Promise<unknown> {
  return context.renderer().expression(step.expression);
}
