import type { Project } from "../../lib/project/schema.ts";
import { currentDocument } from "../store/document.ts";
import { triggerId } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";

export interface Place {
  workflowIndex?: number;
  stepIndex?: number;
  triggerIndex?: number;
}

export function placeOf(pointer: string): Place {
  const [, ...indexes] = /^\/workflows\/(\d+)(?:\/steps\/(\d+)|\/triggers\/(\d+))?/.exec(pointer) ?? [];
  const [workflowIndex, stepIndex, triggerIndex] = indexes.map((index) => (index ? Number(index) : undefined));
  return { workflowIndex, stepIndex, triggerIndex };
}

/** Such as `onboard_user › welcome`. */
export function nameOfPlace(project: Project, pointer: string): string {
  const { workflowIndex = -1, stepIndex = -1, triggerIndex = -1 } = placeOf(pointer);
  const workflow = project.workflows[workflowIndex];
  const part = workflow?.steps[stepIndex]?.id ?? workflow?.triggers?.[triggerIndex]?.type;
  return workflow ? (part ? `${workflow.name} › ${part}` : workflow.name) : "Project";
}

export function showInYaml(pointer: string): void {
  show({ screen: "yaml", target: { pointer } });
}

/** Selects what `pointer` is part of, and has the inspector focus its field. */
export function showOnCanvas(project: Project, pointer: string): void {
  const { workflowIndex, stepIndex = -1, triggerIndex } = placeOf(pointer);
  const target = { pointer };
  const steps = project.workflows[workflowIndex ?? -1]?.steps ?? [];
  const step = steps[stepIndex];
  if (workflowIndex === undefined) show({ selectedIds: [], settings: "project", target });
  else if (triggerIndex !== undefined) show({ workflowIndex, selectedIds: [triggerId(triggerIndex)], target });
  else if (!step) show({ workflowIndex, selectedIds: [], settings: "workflow", target });
  // The canvas has one node for an id, so a step that repeats one can be reached only in the text.
  else if (steps.find(({ id }) => id === step.id) !== step) showInYaml(pointer);
  else show({ workflowIndex, selectedIds: [step.id], target });
}

/** In the YAML view if that is open, or if the project cannot be drawn. */
export function showProblem(pointer: string): void {
  const { project } = currentDocument();
  if (project && useView.getState().screen !== "yaml") {
    show({ screen: "canvas" });
    showOnCanvas(project, pointer);
  } else showInYaml(pointer);
}
