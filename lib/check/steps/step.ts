import type { Code } from "../../project/code.ts";
import type { Step } from "../../project/schema.ts";
import { type CheckedStep, compact, type ProjectContext, unlessEmpty } from "../checked.ts";
import type { Report } from "../report.ts";
import type { Scope } from "../scope.ts";
import { bounded } from "../types/bounded.ts";
import { listOf } from "../types/forms.ts";
import { checkApiCall } from "./api-call.ts";
import { checkCall } from "./call.ts";
import { checkConditional } from "./conditional.ts";
import { checkElicitation } from "./elicitation.ts";
import { checkHandler } from "./handler.ts";
import { checkHttp } from "./http.ts";
import { checkLoop } from "./loop.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";
import { checkSampling } from "./sampling.ts";
import { checkTransform } from "./transform.ts";
import { checkWait } from "./wait.ts";

const RULES: { [Type in Step["type"]]: (step: StepOf<Type>, context: StepContext) => Outcome<Type> } = {
  api_call: checkApiCall,
  sampling: checkSampling,
  elicitation: checkElicitation,
  transform: checkTransform,
  conditional: checkConditional,
  call: checkCall,
  http: checkHttp,
  wait: checkWait,
  handler: checkHandler,
};

export interface PlacedStep {
  step: Step;
  report: Report;
  code: Code[];
  after: string[];
}

export function checkStep(
  { step, report, code, after }: PlacedStep,
  outer: Scope,
  project: ProjectContext,
): CheckedStep {
  const loop = checkLoop(step, code, outer, report);
  const withItem = loop ? outer.with(loop.name, loop.item) : outer;
  const scope = step.type === "http" ? withItem.withSecrets() : withItem;
  const own = code.filter(({ path }) => path[0] !== "forEach");
  scope.check(own, report);

  const { dependsOn: _, ...rest } = step;
  const outcome = applyRule(step.type, rest, { project, report, code: own, scope });
  const result = bounded(loop ? listOf(outcome.result) : outcome.result);
  const { id, type, effect } = outcome.plan;
  const plan = compact(Object.assign({ id, type, label: step.label, after: unlessEmpty(after), effect }, outcome.plan));
  return { step, report, code, scope, result, item: loop?.item, plan };
}

/** Generic, so that the compiler sees that a step meets its own type's rule. */
function applyRule<Type extends Step["type"]>(type: Type, step: StepOf<Type>, context: StepContext): Outcome<Type> {
  return RULES[type](step, context);
}
