import type { Question, RunResult } from "../../../lib/engine/outcome.ts";
import type { WorkflowPlan } from "../../../lib/engine/plan.ts";

/** The run waits under `token`, for the client itself or for the calling agent. */
export interface Pause {
  status: "needs_input";
  for: "client" | "agent";
  token: string;
  questions: Question[];
}

/** How far a request got. Without a workflow, it was refused before it reached a run. */
export interface Outcome {
  workflow?: WorkflowPlan;
  result: RunResult | Pause;
}

export function refusal(message: string, workflow?: WorkflowPlan): Outcome {
  return { workflow, result: { status: "failed", errors: [{ message }] } };
}
