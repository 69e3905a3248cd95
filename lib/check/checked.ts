import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { StepPlan, WorkflowPlan } from "../engine/plan.ts";
import type { Code } from "../project/code.ts";
import type { Step, Workflow } from "../project/schema.ts";
import type { Catalog } from "./catalog.ts";
import type { Handlers } from "./handlers.ts";
import type { Report } from "./report.ts";
import type { Scope } from "./scope.ts";
import type { CheckedTrigger } from "./triggers/trigger.ts";
import type { UserSchemas } from "./types/user-schema.ts";

/** What the checks of one project share. */
export interface ProjectContext {
  catalog: Catalog;
  schemas: UserSchemas;
  /** `env` and `self`, which all code can read. */
  scope: Scope;
  /** By workflow name. */
  params: Map<string, Schema>;
  /** By name. A workflow is checked after those that it calls. */
  checked: Map<string, CheckedWorkflow>;
  handlers: Handlers;
  /** By slash command, whether its last trigger had a `when`. */
  commands: Map<string, boolean>;
  /** The words in what could not be read. A step among them may be in use, for all that is known. */
  unread: Set<string>;
}

export interface CheckedStep {
  step: Step;
  report: Report;
  code: Code[];
  /** What its code, but for `forEach`, can read. */
  scope: Scope;
  /** Its types keep their resolved `$ref`s. */
  result: Schema;
  item?: Schema;
  plan: StepPlan;
}

export interface CheckedWorkflow {
  workflow: Workflow;
  report: Report;
  params: Schema;
  /** Each stands after all that it depends on. */
  steps: CheckedStep[];
  outputCode: Code[];
  /** That of `state.update`. */
  updateCode: Code[];
  outputScope: Scope;
  triggers: CheckedTrigger[];
  output: Schema;
  /** The operations that it calls, also through other workflows. */
  operations: Set<string>;
  /** The names of the states that it uses, also through other workflows. */
  states: Set<string>;
  /** Each holds if it holds for one of its steps, or of a workflow that it calls. */
  asks: boolean;
  waits: boolean;
  reads: boolean;
  needsClient: boolean;
  plan: WorkflowPlan;
}

/** The steps whose results are the default output. */
export function leavesOf(steps: CheckedStep[]): CheckedStep[] {
  const awaited = new Set(steps.flatMap(({ plan }) => plan.after ?? []));
  return steps.filter(({ step }) => !awaited.has(step.id));
}

/** Without the members that are `undefined`, so that a plan prints well and survives JSON as it is. */
export function compact<Value extends object>(value: Value): Value {
  // Only optional members can be undefined, so the type still holds.
  return Object.fromEntries(Object.entries(value).filter(([, member]) => member !== undefined)) as Value;
}

export function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}
