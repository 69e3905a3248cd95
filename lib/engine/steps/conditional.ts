import type { StepContext } from "../context.ts";
import type { ConditionalPlan } from "../plan.ts";

export async function conditional(step: ConditionalPlan, context: StepContext): Promise<boolean> {
  const value = await context.renderer().expression(step.condition);
  if (value === undefined)
    throw new Error(
      "The condition gives undefined, so it picks no side. If the value may be absent, compare it or add ?? false.",
    );
  return Boolean(value);
}
