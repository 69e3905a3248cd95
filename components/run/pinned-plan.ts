import type { Plan, StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";
import { isOutside } from "./setup.ts";

/** The plan with one workflow cut down to what leads to a step, and with its pinned steps giving their pins. */
export function pinnedPlan(plan: Plan, workflow: WorkflowPlan, pins: Map<string, unknown>, upTo?: string): Plan {
  const cut = upTo === undefined ? workflow : leadingTo(workflow, upTo);
  // A step that takes its result from outside still renders its request, and gets its pin as that result.
  const steps = cut.steps.map((step) =>
    pins.has(step.id) && !isOutside(step) ? giving(step, pins.get(step.id)) : step,
  );
  return { ...plan, workflows: plan.workflows.map((one) => (one === workflow ? { ...cut, steps } : one)) };
}

/** Such a run gives that step's result, answers nobody and stores no state. */
function leadingTo(workflow: WorkflowPlan, id: string): WorkflowPlan {
  const needed = new Set([id]);
  for (const step of workflow.steps.toReversed()) {
    if (needed.has(step.id)) for (const before of step.after ?? []) needed.add(before);
  }
  const { output: _output, outputSchema: _schema, answerAfter: _answer, state, ...rest } = workflow;
  return {
    ...rest,
    steps: workflow.steps.filter((step) => needed.has(step.id)),
    state: state && { name: state.name, key: state.key, default: state.default },
  };
}

function giving(step: StepPlan, result: unknown): StepPlan {
  const expression = `JSON.parse(${JSON.stringify(JSON.stringify(result))})`;
  if (step.type === "conditional") return { ...step, condition: expression };
  const { id, after, afterSkipped } = step;
  return { id, after, afterSkipped, type: "transform", expression };
}
