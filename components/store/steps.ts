import { addStep, renameStep } from "../../lib/project/edit.ts";
import type { Step } from "../../lib/project/schema.ts";
import { type Placement, withPlaced } from "../canvas/placement.ts";
import { currentWorkflow, type OpenWorkflow } from "./document.ts";
import { edit, freeName } from "./edit.ts";
import { show } from "./view.ts";

/** Adds a step, links it as `placement` says, and selects it. */
export function insertStep(step: Step, placement: Placement = {}): void {
  const open = currentWorkflow();
  if (!open) throw new Error("There is no workflow to add the step to. Add one first.");
  const taken = open.workflow.steps.map((other) => other.id);
  const added = { ...step, id: freeName(step.id, taken) };
  const isAdded = edit((text) => withPlaced(addStep(text, open.workflowIndex, added), open, added, placement));
  if (isAdded) show({ selectedIds: [added.id], focus: { id: added.id } });
}

/** `chat.postMessage` gives `post_message`, and `GET livechat/agents/{id}` gives `livechat_agents`. */
export function idForOperation(operation: string): string {
  const words = operation
    .replace(/^GET |^(?:chat|anyRoom)\.|\{.*?\}/g, "")
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .match(/[a-z][a-z0-9]*/g);
  return words?.join("_") ?? "operation";
}

export function operationStep(operationId: string): Step {
  return { id: idForOperation(operationId), type: "api_call", operationId };
}

export function addOperationStep(operationId: string): void {
  insertStep(operationStep(operationId));
}

export function changeStepId({ workflowIndex }: OpenWorkflow, from: string, to: string): void {
  if (edit((text) => renameStep(text, workflowIndex, from, to))) show({ selectedIds: [to] });
}
