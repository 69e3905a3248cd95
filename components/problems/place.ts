import type { Project } from "../../lib/project/schema.ts";
import { show } from "../store/view.ts";

export interface Place {
  workflowIndex?: number;
  stepIndex?: number;
}

export function placeOf(pointer: string): Place {
  const [, workflow, step] = /^\/workflows\/(\d+)(?:\/steps\/(\d+))?/.exec(pointer) ?? [];
  return { workflowIndex: workflow ? Number(workflow) : undefined, stepIndex: step ? Number(step) : undefined };
}

/** Such as `onboard_user › welcome`. */
export function nameOfPlace(project: Project, pointer: string): string {
  const { workflowIndex = -1, stepIndex = -1 } = placeOf(pointer);
  const workflow = project.workflows[workflowIndex];
  const step = workflow?.steps[stepIndex];
  return workflow ? (step ? `${workflow.name} › ${step.id}` : workflow.name) : "Project";
}

export function showInYaml(pointer: string): void {
  show({ screen: "yaml", target: { pointer } });
}

/** Selects what `pointer` is part of, and has the inspector focus its field. */
export function showOnCanvas(project: Project, pointer: string): void {
  const { workflowIndex, stepIndex = -1 } = placeOf(pointer);
  const target = { pointer };
  const steps = project.workflows[workflowIndex ?? -1]?.steps ?? [];
  const step = steps[stepIndex];
  if (workflowIndex === undefined) show({ selectedIds: [], settings: "project", target });
  else if (!step) show({ workflowIndex, selectedIds: [], settings: "workflow", target });
  // The canvas has one node for an id, so a step that repeats one can be reached only in the text.
  else if (steps.find(({ id }) => id === step.id) !== step) showInYaml(pointer);
  else show({ workflowIndex, selectedIds: [step.id], target });
}
