import type { StepContext } from "../context.ts";
import type { StepPlan } from "../plan.ts";
import { apiCall } from "./api-call.ts";
import { call } from "./call.ts";
import { conditional } from "./conditional.ts";
import { elicitation } from "./elicitation.ts";
import { handler } from "./handler.ts";
import { http } from "./http.ts";
import { sampling } from "./sampling.ts";
import { transform } from "./transform.ts";
import { wait } from "./wait.ts";

type Steps = { [Step in StepPlan as Step["type"]]: Step };
type Performer<Step> = (step: Step, context: StepContext) => Promise<unknown>;

const PERFORMERS: { [Type in keyof Steps]: Performer<Steps[Type]> } = {
  api_call: apiCall,
  call,
  conditional,
  elicitation,
  handler,
  http,
  sampling,
  transform,
  wait,
};

/** Does one step, or one item of its loop, and gives the result. */
export function perform<Type extends keyof Steps>(
  step: Steps[Type] & { type: Type },
  context: StepContext,
): Promise<unknown> {
  return PERFORMERS[step.type as Type](step, context);
}
