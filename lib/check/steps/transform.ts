import { UNKNOWN } from "../types/forms.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

export function checkTransform(
  step: StepOf<"transform">,
  { code: [expression], scope }: StepContext,
): Outcome<"transform"> {
  return { result: expression ? scope.typeOf(expression) : UNKNOWN, plan: step };
}
