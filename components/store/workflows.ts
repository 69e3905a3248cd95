import { setValue } from "../../lib/project/edit.ts";
import type { Project, Trigger, Workflow } from "../../lib/project/schema.ts";
import { currentWorkflow, type OpenWorkflow } from "./document.ts";
import { appendAt, edit, freeName, setAt } from "./edit.ts";
import { triggerId, triggersOf } from "./triggers.ts";
import { offerUndo, show, showWorkflow } from "./view.ts";

/** Its description is empty, and so a problem: a stand-in would reach agents as the tool's description. */
export function blankWorkflow(taken: string[]): Workflow {
  return { name: freeName("my_workflow", taken), description: "", steps: [] };
}

export function addWorkflow({ workflows }: Project): void {
  appendAt(["workflows"], workflows, blankWorkflow(workflows.map(({ name }) => name)));
  showWorkflow(workflows.length);
}

export function removeWorkflow({ workflow: { name }, workflowIndex }: OpenWorkflow): void {
  const removed = edit((text) =>
    setValue(setValue(text, ["layout", name], undefined), ["workflows", workflowIndex], undefined),
  );
  if (!removed) return;
  showWorkflow(Math.max(0, workflowIndex - 1));
  offerUndo(`Deleted the workflow ${name}.`);
}

/** Adds it to the open workflow, and selects it. A workflow is a tool only once. */
export function addTrigger(trigger: Trigger): void {
  const open = currentWorkflow();
  if (!open) return;
  const triggers = triggersOf(open.workflow);
  const same = trigger.type === "tool" ? triggers.findIndex(({ type }) => type === "tool") : -1;
  if (same < 0) setAt(["workflows", open.workflowIndex, "triggers"], [...triggers, trigger]);
  const id = triggerId(same < 0 ? triggers.length : same);
  show({ selectedIds: [id], focus: { id } });
}
