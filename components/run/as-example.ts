import { loadRoutes } from "../../lib/catalog/operations.ts";
import type { RunResult } from "../../lib/engine/outcome.ts";
import { stepsOf } from "../../lib/engine/reach.ts";
import type { Evaluate } from "../../lib/expression/evaluate.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import { runOnPractice } from "../../lib/trial/trial.ts";
import type { Example } from "./protocol.ts";
import type { Ready } from "./setup.ts";

/** An example holds no pins and no state, so it is run once as its test would be. If that goes otherwise, there is none. */
export async function asExample(
  { plan, workflow }: Ready,
  { args, answers, calls }: Required<Example>,
  { status }: RunResult,
  evaluate: Evaluate,
): Promise<Example | undefined> {
  const steps = stepsOf(plan, workflow);
  const routes = await loadRoutes(operationsOf(steps));
  const responses = await sampleResponses(steps, routes);
  const again = await runOnPractice({ plan, routes, responses, workflow: workflow.name, args, answers, evaluate });
  const sorted = (names: string[]): string => [...new Set(names)].sort().join();
  if (again.result.status !== status || sorted(again.calls) !== sorted(calls)) return undefined;
  return { args, ...(Object.keys(answers).length > 0 && { answers: { ...answers } }), calls };
}
