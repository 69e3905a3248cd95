import type { RunError } from "./outcome.ts";
import type { StepPlan } from "./plan.ts";
import type { Ports } from "./ports.ts";

/** The questions among the steps that nobody could answer. */
export function unanswerable(steps: StepPlan[], { model, person, rounds, standIn }: Ports): RunError[] {
  if (standIn) return [];
  return steps.flatMap((step) => {
    if (step.type === "sampling" && !model && !rounds)
      return {
        step: step.id,
        message:
          "No model can answer this step, so nothing was started. Set LLM_PROVIDER, LLM_MODEL and LLM_API_KEY on the server.",
      };
    if (step.type === "elicitation" && !person && !rounds?.form && !(rounds && step.relay))
      return {
        step: step.id,
        message:
          "No person can be asked, so nothing was started. Call it from a client that supports elicitation, or set `relay: true` on the step to let the calling agent pass the question on.",
      };
    return [];
  });
}
