import type { Schema } from "@cfworker/json-schema";
import type { Effect } from "../engine/plan.ts";
import { codeAt } from "../project/code.ts";
import type { Workflow } from "../project/schema.ts";
import { type CheckedStep, type CheckedWorkflow, compact, leavesOf, type ProjectContext } from "./checked.ts";
import { orderSteps } from "./order.ts";
import type { Report } from "./report.ts";
import { checkStep } from "./steps/step.ts";
import { checkTriggers } from "./triggers.ts";
import { listOf, objectOf, UNKNOWN } from "./types/forms.ts";
import { typeOfValue } from "./types/infer.ts";
import { standAlone } from "./types/refs.ts";
import { quote } from "./words.ts";

const STATUS: Schema = { type: "string", enum: ["ok", "error", "skipped"] };
const ERRORS = listOf({
  type: "object",
  properties: { step: { type: "string" }, item: { type: "integer" }, message: { type: "string" } },
});

export function checkWorkflow(
  workflow: Workflow,
  params: Schema,
  project: ProjectContext,
  report: Report,
): CheckedWorkflow {
  const { name, description, output } = workflow;
  if (workflow.steps.length === 0 && !output) {
    report
      .at("steps")
      .error("no-steps", `The workflow ${quote(name)} has no steps, so it does nothing.`, "Add a step.");
  }
  // Filled in as the steps are checked. Only a step in a cycle is read before its turn.
  const outcomes: Record<string, Schema> = Object.create(null);
  for (const { id } of workflow.steps) outcomes[id] = outcomeOf(UNKNOWN);
  const scope = project.scope.with("params", params).with("steps", { type: "object", properties: outcomes });
  const steps = orderSteps(workflow, report).map((placed) => {
    const checked = checkStep(placed, scope, project);
    outcomes[placed.step.id] = outcomeOf(checked.result);
    return checked;
  });

  const outputCode = codeAt(workflow, ["output"]);
  scope.check(outputCode, report);
  const inferred = output
    ? typeOfValue(output, (text) => scope.templateOf(text)?.type)
    : objectOf(leavesOf(steps).map(({ step, result }) => [step.id, result]));
  const outputSchema =
    workflow.outputSchema && project.schemas.readObject(workflow.outputSchema, report.at("outputSchema"));
  if (outputSchema) {
    const implied = Object.fromEntries(leavesOf(steps).map(({ step }) => [step.id, `{{steps.${step.id}.result}}`]));
    scope.checkFit(output ?? implied, outputSchema, { owner: "`outputSchema`" }, report.at("output"));
  }

  const called = steps.flatMap(({ step }) => (step.type === "call" && project.checked.get(step.workflow)) || []);
  const operations = new Set(steps.flatMap(({ plan }) => (plan.type === "api_call" ? plan.operationId : [])));
  for (const other of new Set(called)) for (const operation of other.operations) operations.add(operation);
  const triggers = checkTriggers(workflow, params, operations, project, report);
  return {
    workflow,
    report,
    params,
    steps,
    outputCode,
    outputScope: scope,
    output: outputSchema?.properties || outputSchema?.$ref ? outputSchema : inferred,
    operations,
    asks: steps.some(({ step }) => step.type === "elicitation") || called.some(({ asks }) => asks),
    plan: compact({
      name,
      description,
      effect: effectOf(steps),
      params: { type: "object", ...standAlone(params) },
      triggers,
      steps: steps.map(({ plan }) => plan),
      output,
      outputSchema: outputSchema && { type: "object", ...standAlone(outputSchema) },
    }),
  };
}

function outcomeOf(result: Schema): Schema {
  return objectOf([
    ["result", result],
    ["status", STATUS],
    ["errors", ERRORS],
  ]);
}

function effectOf(steps: CheckedStep[]): Effect {
  const effects = new Set(steps.map(({ plan }) => plan.effect));
  return effects.has("destructive") ? "destructive" : effects.has("write") ? "write" : "read";
}
