import type { Step } from "../../../lib/project/schema.ts";
import { apiCall } from "./api-call.tsx";
import { call } from "./call.tsx";
import { conditional } from "./conditional.tsx";
import { elicitation } from "./elicitation.tsx";
import { handler } from "./handler.tsx";
import { http } from "./http.tsx";
import type { StepKind } from "./kind.ts";
import { sampling } from "./sampling.tsx";
import { transform } from "./transform.tsx";
import { wait } from "./wait.tsx";

const KINDS: { [Type in Step["type"]]: StepKind<Type> } = {
  api_call: apiCall,
  conditional,
  transform,
  sampling,
  elicitation,
  wait,
  call,
  http,
  handler,
};

export const STEP_TYPES = Object.values(KINDS).map(({ blank }) => blank.type);

export function kindOf<Type extends Step["type"]>(type: Type): StepKind<Type> {
  return KINDS[type];
}
