import { addStep, renameStep, setLayout } from "../../lib/project/edit.ts";
import type { Step } from "../../lib/project/schema.ts";
import { freeSpot, type Positions, positionsOf } from "../canvas/positions.ts";
import { currentWorkflow, type OpenWorkflow } from "./document.ts";
import { edit, freeName } from "./edit.ts";
import { show, useView } from "./view.ts";

export function withLayout(text: string, workflowIndex: number, positions: Positions): string {
  return setLayout(text, workflowIndex, Object.fromEntries(positions));
}

/** Adds a step beside the selected one, and selects it. The others are pinned where they are, so that none jumps. */
export function insertStep(step: Step): void {
  const open = currentWorkflow();
  if (!open) throw new Error("There is no workflow to add the step to. Add one first.");
  const { workflow, workflowIndex } = open;
  const id = freeName(
    step.id,
    workflow.steps.map((other) => other.id),
  );
  const positions = positionsOf(open);
  const pinned = new Map(positions).set(id, freeSpot(positions, useView.getState().selectedIds[0]));
  const added = edit((text) => withLayout(addStep(text, workflowIndex, { ...step, id }), workflowIndex, pinned));
  if (added) show({ selectedIds: [id] });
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

export function addOperationStep(operationId: string): void {
  insertStep({ id: idForOperation(operationId), type: "api_call", operationId });
}

export function changeStepId({ workflowIndex }: OpenWorkflow, from: string, to: string): void {
  if (edit((text) => renameStep(text, workflowIndex, from, to))) show({ selectedIds: [to] });
}
