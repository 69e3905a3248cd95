import { parseDuration } from "./duration.ts";
import type { RunError } from "./outcome.ts";
import type { ElicitationPlan, StepPlan } from "./plan.ts";
import type { Ports } from "./ports.ts";

const DAY_MS = 86_400_000;

type Ways = Pick<Ports, "model" | "person" | "rounds" | "standIn">;

/** A reaction gives only a yes or a no, and a form goes first. */
export function asksByMessage(step: ElicitationPlan, { person, rounds, standIn }: Ways): boolean {
  const hasFields = Object.keys(step.requestedSchema?.properties ?? {}).length > 0;
  return step.ask !== undefined && !hasFields && !standIn && !person && !rounds?.form;
}

export const timeoutOf = (step: ElicitationPlan): number => parseDuration(step.timeout ?? "") ?? DAY_MS;

/** What is missing for the step's question to be answered, and the ways to supply it. */
export function missingWay(step: StepPlan, ways: Ways): { lack: string; advice: string } | undefined {
  const { model, person, rounds, standIn } = ways;
  if (standIn) return undefined;
  if (step.type === "sampling" && !model && !rounds)
    return {
      lack: "No model can answer this step",
      advice: "Set LLM_PROVIDER, LLM_MODEL and LLM_API_KEY on the server.",
    };
  if (step.type !== "elicitation" || person || rounds?.form || (rounds && step.relay) || asksByMessage(step, ways))
    return undefined;
  return {
    lack: "No person can be asked",
    advice:
      "Call it from a client that supports elicitation; or, for a yes or no, name a Rocket.Chat user in `ask`; or set `relay: true` on the step to let the calling agent pass the question on.",
  };
}

/** The questions among the steps that nobody could answer. `when` says when they would be asked. */
export function unanswerable(steps: StepPlan[], ways: Ways, when = ""): RunError[] {
  return steps.flatMap((step) => {
    const missing = missingWay(step, ways);
    return missing
      ? { step: step.id, message: `${missing.lack}${when}, so nothing was started. ${missing.advice}` }
      : [];
  });
}
