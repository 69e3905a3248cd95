import { type Code, soleScript, stepRead, stepsRead } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import { type CheckedStep, type CheckedWorkflow, leavesOf, type ProjectContext } from "./checked.ts";
import { COMPUTED, readsOf } from "./reads.ts";
import { kindsOf } from "./types/forms.ts";
import { membersOf, memberType } from "./types/members.ts";
import { quote } from "./words.ts";

/** Finds questions that guard nothing, answers that nothing reads, and steps that serve no purpose. */
export function checkUsage(
  { workflow, steps, outputCode, updateCode, report }: CheckedWorkflow,
  project: ProjectContext,
): void {
  const code = [...steps.flatMap(({ code }) => code), ...outputCode, ...updateCode];
  const used = new Set(stepsRead(code));
  const [inSteps, inOutput] = [
    answersRead(
      steps.flatMap(({ code }) => code),
      steps,
    ),
    answersRead(outputCode, steps),
  ];
  const unparsed = wordsIn(code.filter(({ fault }) => fault).map(({ text }) => text));
  const leaves = new Set(leavesOf(steps));
  const outputsLeaves = !workflow.output || report.at("output").isMuted();

  for (const checked of steps) {
    const { step, plan } = checked;
    if (unparsed.has(step.id) || project.unread.has(step.id) || checked.report.isMuted()) continue;
    if (step.type === "elicitation") {
      if (leaves.has(checked)) reportUnguarded(checked);
      checkBooleans(checked, inSteps.get(step.id), inOutput.get(step.id));
    } else if (
      !plan.effect &&
      !used.has(step.id) &&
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
  // As a rule there are none, and the pattern is slow to compile.
  if (values.length === 0) return new Set();
  return new Set(
    JSON.stringify(values)
      .replace(/\\[nt]/g, " ")
      .match(/[\p{L}\p{M}\p{N}_$-]+/gu),
  );
}

function isIdle({ step }: CheckedStep, { catalog, checked }: ProjectContext): boolean {
  if (step.type === "api_call") return catalog.operations.has(step.operationId);
  if (step.type !== "call") return step.type !== "conditional" && step.type !== "wait";
  const called = checked.get(step.workflow);
  return called !== undefined && !called.asks && !called.waits && called.states.size === 0;
}

/** By question, the fields of its answer that this code reads. `COMPUTED` stands for any. */
function answersRead(codes: Code[], steps: CheckedStep[]): Map<string | undefined, Set<string>> {
  const questions = steps.filter(({ step }) => step.type === "elicitation");
  const fields = new Map<string | undefined, Set<string>>(questions.map(({ step }) => [step.id, new Set()]));
  for (const code of codes) {
    const isBareCondition = code.path[0] === "condition" && soleScript(code)?.path !== undefined;
    for (const reference of code.references.filter((one) => fields.has(stepRead(one)))) {
      for (const { path, isTest = isBareCondition } of readsOf(code, reference)) {
        const [id, member = "result", field] = path;
        // An accepted form is there whatever its boxes say, so testing the whole answer reads none of them.
        if (member === "result" && (field || !isTest)) fields.get(id)?.add(field ?? COMPUTED);
      }
    }
  }
  return fields;
}

function reportUnguarded({ step, report }: CheckedStep): void {
  const message = `No step depends on the question ${quote(step.id)}, so everything runs whatever the answer is.`;
  report.error("unguarded-question", message, `Add \`dependsOn: [${step.id}]\` to each step that needs the yes.`);
}

function checkBooleans({ step, result, report }: CheckedStep, inSteps?: Set<string>, inOutput?: Set<string>): void {
  const booleans = membersOf(result).filter((field) => kindsOf(memberType(result, field))?.has("boolean"));
  for (const field of booleans) {
    const isIn = (read?: Set<string>): boolean => Boolean(read?.has(field) || read?.has(COMPUTED));
    if (isIn(inSteps)) continue;
    const message = `${isIn(inOutput) ? "Only the output" : "Nothing"} reads the answer ${quote(field)} of ${quote(step.id)}, so a no would count as a yes.`;
    const fix = `Add a conditional on \`steps${accessor(step.id)}.result${accessor(field)}\`, or remove the field: accepting the form is a yes already.`;
    const isInline = step.type === "elicitation" && step.requestedSchema?.properties;
    const here = report.at("requestedSchema", ...(isInline ? ["properties", field] : []));
    here.add(isIn(inOutput) ? "warning" : "error", "unread-answer", message, fix);
  }
}
