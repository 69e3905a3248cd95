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
  const answerable = answerableSteps(checked, project);
  for (const [index, { args, answers = {}, calls = [] }] of workflow.examples.entries()) {
    const report = checked.report.at("examples", index);
    checkFit(args, params, { owner: `The workflow ${quote(workflow.name)}`, closedLevels: 1 }, report.at("args"));
    for (const [id, answer] of Object.entries(answers)) checkAnswer(id, answer, answerable, report.at("answers", id));
    for (const [position, spelling] of calls.entries()) {
      const name = findOperation(spelling)?.name;
      const here = report.at("calls", position);
      if (name === undefined) reportUnknownOperation(spelling, here);
      else if (!operations.has(name)) {
        const fix = here.suggest(name, () => operations, "operations that it calls");
        here.error(
          "invalid-example",
          `The example expects ${quote(spelling)}, which ${quote(workflow.name)} never calls.`,
          fix,
        );
      }
    }
  }
}

/** By id, the steps that a practice run cannot do by itself, in this workflow and in those that it calls. */
function answerableSteps(checked: CheckedWorkflow, project: ProjectContext): Map<string, CheckedStep> {
  const found = new Map<string, CheckedStep>();
  const reached = new Set([checked]);
  for (const { steps } of reached) {
    for (const one of steps) {
      const { step } = one;
      const called = step.type === "call" && project.checked.get(step.workflow);
      if (called) reached.add(called);
      const isAnswerable = ["sampling", "elicitation", "http"].includes(step.type) || one.report.isMuted();
      if (isAnswerable && !found.has(step.id)) found.set(step.id, one);
    }
  }
  return found;
}

function checkAnswer(id: string, answer: unknown, answerable: Map<string, CheckedStep>, report: Report): void {
  const checked = answerable.get(id);
  if (!checked) {
    const fix = report.suggest(id, () => answerable.keys(), "steps that take an answer") ?? "Remove it.";
    report.error(
      "invalid-example",
      `There is no sampling, elicitation or http step ${quote(id)} to take this answer.`,
      fix,
    );
    return;
  }
  const { step, result, item } = checked;
  const isYesOrNo = answer === null || answer === false || (answer === true && !result.required?.length);
  if (step.type === "elicitation" && isYesOrNo) return;
  checkFit(answer, item ? itemType(result) : result, { owner: `The step ${quote(id)}` }, report);
}
