import { workflowsForOperations } from "../../lib/check/operation-tools.ts";
import { openBlank } from "../files/open.ts";
import { currentDocument } from "./document.ts";
import { freeName, setAt } from "./edit.ts";
import { show, showWorkflow, useView } from "./view.ts";
import { blankWorkflow } from "./workflows.ts";

/** Adds them to the open project, or from the start screen to a new one. */
export async function addOperationTools(operations: string[]): Promise<void> {
  const tools = await workflowsForOperations(operations);
  if (useView.getState().screen === "start") openBlank();
  const { project } = currentDocument();
  if (!project) throw new Error("The project cannot be read, so nothing was added. Fix it in the YAML view first.");
  const isUntouched = JSON.stringify(project.workflows) === JSON.stringify([blankWorkflow([])]);
  const workflows = isUntouched ? [] : [...project.workflows];
  const first = workflows.length;
  for (const tool of tools) {
    const taken = workflows.map(({ name }) => name);
    workflows.push({ ...tool, name: freeName(tool.name, taken) });
  }
  setAt(["workflows"], workflows);
  showWorkflow(first);
  show({ screen: "canvas" });
}
