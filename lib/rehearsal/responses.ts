import { loadOperation } from "../catalog/operations.ts";
import type { StepPlan } from "../engine/plan.ts";
import { createPracticeWorkspace } from "../practice/workspace.ts";
import type { Routes } from "../rocketchat/route.ts";
import { isModelled } from "../trial/modelled.ts";
import { sampleOf } from "../trial/sample.ts";
import { operationsOf } from "./operations.ts";

const practice = createPracticeWorkspace();

/** An answer for each operation of these steps that the practice workspace does not model, from its response schema. */
export async function sampleResponses(steps: StepPlan[], routes: Routes): Promise<Record<string, unknown>> {
  const unmodelled = steps.filter(
    (step) => step.type === "api_call" && !isModelled(practice, routes, step.operationId, step.inputMapping),
  );
  const loaded = await Promise.all(operationsOf(unmodelled).map((name) => loadOperation(name)));
  return Object.fromEntries(loaded.map(({ name, response }) => [name, sampleOf(response)]));
}
