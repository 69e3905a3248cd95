import { setValue } from "../../lib/project/edit.ts";
import type { Project, Workflow } from "../../lib/project/schema.ts";
import type { OpenWorkflow } from "./document.ts";
import { appendAt, edit, freeName } from "./edit.ts";
import { offerUndo, showWorkflow } from "./view.ts";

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
