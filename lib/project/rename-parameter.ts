import { codeAt, codeOfStep } from "./code.ts";
import { patch } from "./patch.ts";
import { renameInCode } from "./rename.ts";
import { isRecord, listAt, memberOf, type Path, valueAt, withValue } from "./values.ts";

/** Makes all that reads or gives a workflow's parameter use its new name. The schema is the caller's to change. */
export function renameParameterUses(text: string, workflowIndex: number, from: string, to: string): string {
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex];
    const workflow = valueAt(project, path);
    const steps = listAt(workflow, "steps").map((step) => renameInCode(step, codeOfStep(step), from, to, "params"));
    const renamed = renameInCode(workflow, codeAt(workflow, ["output"]), from, to, "params");
    return argumentsOf(project, path).reduce(
      (changed, args) => renameKey(changed, args, from, to),
      withValue(project, path, withValue(renamed, ["steps"], steps)),
    );
  });
}

/** Where a workflow is given arguments: its triggers, its examples and the steps that call it. */
function argumentsOf(project: unknown, workflow: Path): Path[] {
  const itemsAt = (path: Path): Path[] => listAt(project, ...path).map((_, index) => [...path, index]);
  const name = valueAt(project, [...workflow, "name"]);
  const calls = itemsAt(["workflows"])
    .flatMap((other) => itemsAt([...other, "steps"]))
    .filter((step) => valueAt(project, [...step, "workflow"]) === name);
  return [
    ...itemsAt([...workflow, "triggers"]).map((trigger) => [...trigger, "params"]),
    ...itemsAt([...workflow, "examples"]).map((example) => [...example, "args"]),
    ...calls.map((step) => [...step, "inputMapping"]),
  ];
}

/** Arguments that have both names stay, so that neither value is lost. */
function renameKey(project: unknown, path: Path, from: string, to: string): unknown {
  const args = valueAt(project, path);
  if (!isRecord(args) || memberOf(args, to) !== undefined) return project;
  const entries = Object.entries(args).map(([key, value]) => [key === from ? to : key, value]);
  return withValue(project, path, Object.fromEntries(entries));
}
