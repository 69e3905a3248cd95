import type { StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";
import { printMermaid } from "../print.ts";

/** Mermaid refuses a diagram with more edges than this, and one that size is of no use to a reader either. */
const MAX_PARTS = 500;

/** A workflow as a Mermaid block. Nodes are numbered, since a step's id could be one of Mermaid's keywords. */
export function diagramOf({ steps }: WorkflowPlan): string {
  const parts = steps.reduce((sum, step) => sum + 1 + (step.after?.length ?? 0), 0);
  if (parts > MAX_PARTS) return `Its ${steps.length} steps are too many for a diagram. The designer shows them.`;

  const nodes = steps.map((step, index) => `  s${index}${shapeOf(step)}`);
  const edges = steps.flatMap((step, to) =>
    (step.after ?? []).map((id) => {
      const from = steps.findIndex((other) => other.id === id);
      return `  s${from} -->${sideOf(steps[from], step.id)} s${to}`;
    }),
  );
  return ["```mermaid", "flowchart TD", ...nodes, ...edges, "```"].join("\n");
}

function shapeOf(step: StepPlan): string {
  const title = step.label ?? step.id;
  if (step.type === "conditional") return `{${printMermaid(title)}}`;
  const label = printMermaid(`${title} - ${step.type === "api_call" ? step.operationId : step.type}`);
  return "forEach" in step && step.forEach !== undefined ? `[[${label}]]` : `[${label}]`;
}

function sideOf(from: StepPlan | undefined, id: string): string {
  if (from?.type !== "conditional") return "";
  if (from.thenStep?.includes(id)) return "|then|";
  return from.elseStep?.includes(id) ? "|else|" : "";
}
