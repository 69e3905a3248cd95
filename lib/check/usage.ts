import type { Reference } from "../expression/script.ts";
import { stepRead } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import { type CheckedStep, type CheckedWorkflow, leavesOf, type ProjectContext } from "./checked.ts";
import { kindsOf } from "./types/forms.ts";
import { membersOf, memberType } from "./types/members.ts";
import { quote } from "./words.ts";

/** Finds questions that guard nothing, answers that nothing reads, and steps that serve no purpose. */
export function checkUsage({ workflow, steps, outputCode, report }: CheckedWorkflow, project: ProjectContext): void {
  const code = [...steps.flatMap(({ code }) => code), ...outputCode];
  const reads = new Map<string | undefined, Reference[]>();
  for (const reference of code.flatMap(({ references }) => references)) {
    const id = stepRead(reference);
    if (!reads.get(id)?.push(reference)) reads.set(id, [reference]);
  }
  const unparsed = wordsIn(code.filter(({ fault }) => fault).map(({ text }) => text));
  const leaves = new Set(leavesOf(steps));
  const outputsLeaves = !workflow.output || report.at("output").isMuted();

  for (const checked of steps) {
    const { step, plan } = checked;
    if (unparsed.has(step.id) || project.unread.has(step.id) || checked.report.isMuted()) continue;
    const references = reads.get(step.id) ?? [];
    if (step.type === "elicitation") checkQuestion(checked, references, leaves.has(checked));
    else if (
      !plan.effect &&
      references.length === 0 &&
      !(outputsLeaves && leaves.has(checked)) &&
      isIdle(checked, project)
    ) {
      const message = `The step ${quote(step.id)} changes nothing, and nothing uses its result.`;
      checked.report.warning(
        "unused-step",
        message,
        `Read \`steps${accessor(step.id)}.result\` somewhere, or remove the step.`,
      );
    }
  }
}

export function wordsIn(values: unknown[]): Set<string> {
  return new Set(
    JSON.stringify(values)
      .replace(/\\[nt]/g, " ")
      .match(/[\p{L}\p{M}\p{N}_$-]+/gu),
  );
}

function isIdle({ step }: CheckedStep, { catalog, checked }: ProjectContext): boolean {
  if (step.type === "api_call") return catalog.operations.has(step.operationId);
  return step.type === "call" ? checked.get(step.workflow)?.asks === false : step.type !== "conditional";
}

function checkQuestion({ step, result, report }: CheckedStep, references: Reference[], isLeaf: boolean): void {
  const answer = `steps${accessor(step.id)}.result`;
  const fields = membersOf(result);
  const ofAnswer = references.filter(({ path: [, member] }) => member === undefined || member === "result");
  // A form whose values are the workflow's output collects them, and is no guard.
  if (isLeaf && !(fields.length > 0 && ofAnswer.length > 0)) {
    const message = `No step depends on the question ${quote(step.id)}, so everything runs whatever the answer is.`;
    report.error("unguarded-question", message, `Add \`dependsOn: [${step.id}]\` to each step that needs the yes.`);
  }
  const read = new Set(ofAnswer.map(({ path }) => path[2]));
  if (read.has(undefined)) return;
  for (const field of fields.filter(
    (field) => !read.has(field) && kindsOf(memberType(result, field))?.has("boolean"),
  )) {
    const message = `Nothing reads the answer ${quote(field)} of ${quote(step.id)}, so a no would count as a yes.`;
    const fix = `Add a conditional on \`${answer}${accessor(field)}\`, or remove the field: accepting the form is a yes already.`;
    const isInline = step.type === "elicitation" && step.requestedSchema?.properties;
    report.at("requestedSchema", ...(isInline ? ["properties", field] : [])).error("unread-answer", message, fix);
  }
}
