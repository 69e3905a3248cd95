import { findOperation } from "../catalog/operations.ts";
import type { CheckedStep, CheckedWorkflow, ProjectContext } from "./checked.ts";
import type { Report } from "./report.ts";
import { reportUnknownOperation } from "./steps/api-call.ts";
import { checkFit } from "./types/fit.ts";
import { itemType } from "./types/members.ts";
import { quote } from "./words.ts";

export function checkExamples(checked: CheckedWorkflow, project: ProjectContext): void {
  const { workflow, params, operations } = checked;
  if (!workflow.examples) return;
  const reached = stepsReached(checked, project);
  const answerable = new Map(
    reached
      .filter(takesAnswer)
      .reverse()
      .map((one) => [one.step.id, one]),
  );
  // A step that is itself at fault may be the one that an example means.
  const knowsAllCalls = reached.every((one) => isResolved(one, project));
  for (const [index, { args, answers = {}, calls = [] }] of workflow.examples.entries()) {
    const report = checked.report.at("examples", index);
    checkFit(args, params, { owner: `The workflow ${quote(workflow.name)}`, closed: true }, report.at("args"));
    for (const [id, answer] of Object.entries(answers)) checkAnswer(id, answer, answerable, report.at("answers", id));
    for (const [position, spelling] of calls.entries()) {
      const name = findOperation(spelling)?.name;
      const here = report.at("calls", position);
      if (name === undefined) reportUnknownOperation(spelling, here);
      else if (knowsAllCalls && !operations.has(name)) {
        const fix = "Remove it from `calls`, or add a step that calls it.";
        here.error(
          "invalid-example",
          `The example expects ${quote(spelling)}, which ${quote(workflow.name)} never calls.`,
          fix,
        );
      }
    }
  }
}

/** The steps of this workflow, and then of those that it calls. */
function stepsReached(checked: CheckedWorkflow, project: ProjectContext): CheckedStep[] {
  const reached = new Set([checked]);
  for (const { steps } of reached) {
    for (const { step } of steps) {
      const called = step.type === "call" && project.checked.get(step.workflow);
      if (called) reached.add(called);
    }
  }
  return [...reached].flatMap(({ steps }) => steps);
}

/** A practice run cannot do it by itself. */
function takesAnswer({ step, report }: CheckedStep): boolean {
  return ["sampling", "elicitation", "http", "handler"].includes(step.type) || report.isMuted();
}

function isResolved({ step }: CheckedStep, { catalog, checked }: ProjectContext): boolean {
  if (step.type === "call") return checked.has(step.workflow);
  return step.type !== "api_call" || catalog.operations.has(step.operationId);
}

function checkAnswer(id: string, answer: unknown, answerable: Map<string, CheckedStep>, report: Report): void {
  const checked = answerable.get(id);
  if (!checked) {
    const fix = report.suggest(id, () => answerable.keys(), "steps that take an answer") ?? "Remove it.";
    report.error(
      "invalid-example",
      `There is no sampling, elicitation, http or handler step ${quote(id)} to take this answer.`,
      fix,
    );
    return;
  }
  const { step, result, item } = checked;
  const isYesOrNo = answer === null || answer === false || (answer === true && !result.required?.length);
  if (step.type === "elicitation" && isYesOrNo) return;
  checkFit(answer, item ? itemType(result) : result, { owner: `The step ${quote(id)}` }, report);
}
