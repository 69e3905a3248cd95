import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { StepPlan } from "../../engine/plan.ts";
import type { Code } from "../../project/code.ts";
import type { Step } from "../../project/schema.ts";
import type { ProjectContext } from "../checked.ts";
import type { Report } from "../report.ts";
import type { Scope } from "../scope.ts";

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

export interface StepContext {
  project: ProjectContext;
  report: Report;
  /** The step's code, which `scope` has already checked. */
  code: Code[];
  scope: Scope;
}

/** What a step type's rule gives, beside the problems that it reports. */
export interface Outcome<Type extends Step["type"] = Step["type"]> {
  /** For one item, where the step is a loop. */
  result: Schema;
  plan: Extract<StepPlan, { type: Type }>;
}
