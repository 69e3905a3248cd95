// What a test may expect of a run. It is read off the plan, since the generator runs no expression of the user's.
import { findOperation } from "../../lib/catalog/operations.ts";
import type { RunResult } from "../../lib/engine/outcome.ts";
import type { Plan, StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";
import { workflowNamed } from "../../lib/engine/reach.ts";
import type { Workflow } from "../../lib/project/schema.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";
import type { ExpectedCalls } from "./shipped/assertions.ts";

export type Example = NonNullable<Workflow["examples"]>[number];

type StepTest = (step: StepPlan) => boolean;

export interface Expectation {
  statuses: RunResult["status"][];
  calls: ExpectedCalls;
}

export function expectationOf(
  plan: Plan,
  workflow: WorkflowPlan,
  { answers = {}, calls }: Partial<Example>,
): Expectation {
  const isDeclined = (step: StepPlan): boolean =>
    step.type === "elicitation" && (answers[step.id] === null || answers[step.id] === false);
  const aborts = (step: StepPlan): boolean =>
    step.type === "elicitation" && step.onDecline !== "skip_remaining" && isDeclined(step);
  const { certain, possible } = foresee(plan, workflow, isDeclined);
  const mayAbort = possible.some(aborts);

  const statuses: RunResult["status"][] = [];
  if (!certain.some(aborts)) statuses.push("ok");
  if (possible.some((step) => "continueOnError" in step && step.continueOnError)) statuses.push("partial");
  if (mayAbort) statuses.push("declined");

  if (calls) {
    return { statuses, calls: { required: [...new Set(calls.map((call) => findOperation(call)?.name ?? call))] } };
  }
  const required = mayAbort ? [] : operationsOf(certain);
  const optional = operationsOf(possible).filter((operation) => !required.includes(operation));
  return { statuses, calls: optional.length > 0 ? { required, optional } : { required } };
}

/** The steps that can run, through calls too, and those that do whatever the conditions give and the lists hold. */
function foresee(plan: Plan, workflow: WorkflowPlan, isDeclined: StepTest): Record<"certain" | "possible", StepPlan[]> {
  const unblocked = ({ steps }: WorkflowPlan): StepPlan[] => notBehind(steps, isDeclined);
  const through = (select: (workflow: WorkflowPlan) => StepPlan[]): StepPlan[] => {
    const reached = new Set([workflow]);
    const found: StepPlan[] = [];
    for (const one of reached) {
      for (const step of select(one)) {
        found.push(step);
        if (step.type === "call") reached.add(workflowNamed(plan, step.workflow));
      }
    }
    return found;
  };
  return { possible: through(unblocked), certain: through((one) => unconditional(unblocked(one))) };
}

function notBehind(steps: StepPlan[], blocks: StepTest): StepPlan[] {
  const blocking = new Set<string>();
  return steps.filter((step) => {
    const isBehind = follows(step, blocking);
    if (isBehind || blocks(step)) blocking.add(step.id);
    return !isBehind;
  });
}

function unconditional(steps: StepPlan[]): StepPlan[] {
  const sides = steps.flatMap((step) =>
    step.type === "conditional" ? [step.thenStep ?? [], step.elseStep ?? []] : [],
  );
  const skippable = new Set(sides.flat());
  for (const step of steps) if (follows(step, skippable) && !step.afterSkipped) skippable.add(step.id);
  return steps.filter((step) => !skippable.has(step.id) && !("forEach" in step && step.forEach !== undefined));
}

const follows = ({ after = [] }: StepPlan, ids: Set<string>): boolean => after.some((id) => ids.has(id));
