import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Workflow } from "../project/schema.ts";
import { orderBy } from "./graph.ts";
import type { Report } from "./report.ts";
import { chain, quote } from "./words.ts";

export interface PlacedWorkflow {
  workflow: Workflow;
  params: Schema;
  report: Report;
}

/** Refuses recursion, and gives the workflows so that each stands after those that it calls. */
export function orderWorkflows(workflows: PlacedWorkflow[]): PlacedWorkflow[] {
  const byName = new Map(workflows.toReversed().map((placed) => [placed.workflow.name, placed]));
  const calledBy = ({ workflow }: PlacedWorkflow): PlacedWorkflow[] =>
    workflow.steps.flatMap((step) => (step.type === "call" && byName.get(step.workflow)) || []);
  const { order, cycles } = orderBy(workflows, calledBy);

  for (const cycle of cycles) {
    const names = cycle.map(({ workflow }) => workflow.name);
    const [caller, called = caller] = cycle;
    const index = caller?.workflow.steps.findIndex(
      (step) => step.type === "call" && step.workflow === called?.workflow.name,
    );
    const message = `The workflow ${quote(names[0])} calls itself (${chain(names)}), and recursion is not allowed.`;
    caller?.report
      .at("steps", index ?? 0, "workflow")
      .error("recursion", message, "To repeat steps, use a `call` with `forEach`.");
  }
  return order;
}
