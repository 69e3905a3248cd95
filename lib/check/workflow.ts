import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Effect } from "../engine/plan.ts";
import { codeAt, stepsRead } from "../project/code.ts";
import type { Workflow } from "../project/schema.ts";
import { checkAnswers } from "./answers.ts";
import { type CheckedStep, type CheckedWorkflow, compact, leavesOf, type ProjectContext } from "./checked.ts";
import { asks, calledBy, waits } from "./holds.ts";
import { orderSteps } from "./order.ts";
import type { Report } from "./report.ts";
import { reads } from "./stale-reads.ts";
import { checkState } from "./state.ts";
import { checkStep } from "./steps/step.ts";
import { checkTriggers } from "./triggers/trigger.ts";
import { needsClient } from "./triggers/unattended.ts";
import { objectOf, UNKNOWN } from "./types/forms.ts";
import { typeOfValue } from "./types/infer.ts";
import { outcomeOf } from "./types/names.ts";
import { standAlone } from "./types/refs.ts";
import { quote } from "./words.ts";

export function checkWorkflow(
  workflow: Workflow,
  params: Schema,
  project: ProjectContext,
  report: Report,
): CheckedWorkflow {
  const { name, description, output, singleton, onFailure } = workflow;
  if (workflow.steps.length === 0 && !output) {
    report
      .at("steps")
      .error("no-steps", `The workflow ${quote(name)} has no steps, so it does nothing.`, "Add a step.");
  }
  // Filled in as the steps are checked. Only a step in a cycle is read before its turn.
  const outcomes: Record<string, Schema> = Object.create(null);
  for (const { id } of workflow.steps) outcomes[id] = outcomeOf(UNKNOWN);
  const start = project.scope.with("params", params);
  start.check(codeAt(singleton, ["key"]), report.at("singleton"));
  const hasState = workflow.state || report.at("state").isMuted();
  const scope = (hasState ? start.with("state", UNKNOWN) : start).with("steps", {
    type: "object",
    properties: outcomes,
  });
  const steps = orderSteps(workflow, report).map((placed) => {
    const checked = checkStep(placed, scope, project);
    outcomes[placed.step.id] = outcomeOf(checked.result);
    return checked;
  });

  const outputCode = codeAt(workflow, ["output"]);
  scope.check(outputCode, report);
  checkAnswers(workflow, scope, report);
  const inferred = output
    ? typeOfValue(output, (text) => scope.templateOf(text)?.type)
    : objectOf(leavesOf(steps).map(({ step, result }) => [step.id, result]));
  const outputSchema =
    workflow.outputSchema && project.schemas.readObject(workflow.outputSchema, report.at("outputSchema"));
  if (outputSchema) {
    const implied = Object.fromEntries(leavesOf(steps).map(({ step }) => [step.id, `{{steps.${step.id}.result}}`]));
    scope.checkFit(output ?? implied, outputSchema, { owner: "`outputSchema`" }, report.at("output"));
  }

  const called = [...new Set(steps.flatMap((checked) => calledBy(checked, project) ?? []))];
  const operations = new Set(steps.flatMap(({ plan }) => (plan.type === "api_call" ? plan.operationId : [])));
  for (const other of called) for (const operation of other.operations) operations.add(operation);
  const triggers = checkTriggers(workflow, params, operations, project, report);
  const state = checkState(workflow, steps, { start, end: scope }, project, report.at("state"));
  return {
    workflow,
    report,
    params,
    steps,
    outputCode,
    updateCode: state.updateCode,
    outputScope: scope,
    triggers,
    output: outputSchema?.properties || outputSchema?.$ref ? outputSchema : inferred,
    operations,
    states: new Set([...(state.plan ? [state.plan.name] : []), ...called.flatMap(({ states }) => [...states])]),
    asks: steps.some((checked) => asks(checked, project)),
    waits: steps.some((checked) => waits(checked, project)),
    reads: steps.some((checked) => reads(checked, project)),
    needsClient: steps.some((checked) => needsClient(checked, project)),
    plan: compact({
      name,
      description,
      effect: effectOf(steps),
      params: { type: "object", ...standAlone(params) },
      triggers: triggers.flatMap(({ plan }) => plan ?? []),
      state: state.plan,
      singleton,
      onFailure,
      steps: steps.map(({ plan }) => plan),
      output,
      answerAfter: triggers.some(({ isAwaited }) => isAwaited) ? stepsRead(outputCode) : undefined,
      outputSchema: outputSchema && { type: "object", ...standAlone(outputSchema) },
    }),
  };
}

function effectOf(steps: CheckedStep[]): Effect {
  const effects = new Set(steps.map(({ plan }) => plan.effect));
  return effects.has("destructive") ? "destructive" : effects.has("write") ? "write" : "read";
}
