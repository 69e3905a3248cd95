import { codeOfStep } from "./code.ts";
import { patch } from "./patch.ts";
import { accessor, callersOf, itemsAt, referrersOf, renameInCode, renameKey, renameReads } from "./rename.ts";
import { memberOf, type Path, pointerOf, valueAt, withValue } from "./values.ts";

// Each rename throws if the new name is taken, since the uses of the two could never be told apart again.

/** Renames the item of a list, such as `env`, whose items have a `name`. */
function renameItem(project: unknown, item: Path, to: string): { renamed: unknown; from: string } {
  if (itemsAt(project, ...item.slice(0, -1)).some((other) => valueAt(project, [...other, "name"]) === to))
    throw new Error(`The name \`${to}\` is taken.`);
  return { renamed: withValue(project, [...item, "name"], to), from: String(valueAt(project, [...item, "name"])) };
}

export function renameVariable(text: string, variable: Path, to: string): string {
  return patch(text, (project) => {
    const { renamed, from } = renameItem(project, variable, to);
    return ["workflows", "resources", "prompts"]
      .flatMap((list) => itemsAt(project, list))
      .reduce((changed, owner) => renameReads(changed, owner, { within: ["env"], from, to }), renamed);
  });
}

export function renamePromptArgument(text: string, argument: Path, to: string): string {
  return patch(text, (project) => {
    const { renamed, from } = renameItem(project, argument, to);
    return renameReads(renamed, argument.slice(0, 2), { within: ["params"], from, to });
  });
}

export function renameSharedSchema(text: string, from: string, to: string): string {
  const refOf = (name: string): string => `#${pointerOf(["schemas", name])}`;
  return patch(text, (project) => {
    if (valueAt(project, ["schemas", to]) !== undefined) throw new Error(`The name \`${to}\` is taken.`);
    const referred = referrersOf(project, refOf(from)).reduce(
      (changed, { path, rest }) => withValue(changed, [...path, "$ref"], refOf(to) + rest),
      project,
    );
    return renameKey(referred, ["schemas"], from, to);
  });
}

export function renameLoopItem(text: string, path: Path, to: string): string {
  if (!accessor(to).startsWith("."))
    throw new Error(`\`${to}\` cannot name a loop's item. Use letters, digits and \`_\`.`);
  return patch(text, (project) => {
    const step = valueAt(project, path);
    const code = codeOfStep(step).filter(({ path: [key] }) => key !== "forEach");
    if (code.some(({ references }) => references.some(({ root }) => root === to)))
      throw new Error(`This step already reads something else named \`${to}\`.`);
    const renamed = renameInCode(step, code, String(memberOf(step, "as") ?? "item"), to, []);
    return withValue(project, path, withValue(renamed, ["as"], to === "item" ? undefined : to));
  });
}

/** Makes all that names a workflow use `to`. Its state keeps the old name, under which a server has stored it. */
export function renameWorkflowUses(project: unknown, workflow: Path, to: string): unknown {
  const from = valueAt(project, [...workflow, "name"]);
  const { calls, resources } = callersOf(project, workflow);
  const fallbacks = itemsAt(project, "workflows").map((other) => [...other, "onFailure"]);
  const renamed = [...[...calls, ...resources].map((caller) => [...caller, "workflow"]), ...fallbacks]
    .filter((path) => valueAt(project, path) === from)
    .reduce((changed, path) => withValue(changed, path, to), project);
  const state = valueAt(project, [...workflow, "state"]);
  const isNamedAfterIt = state !== undefined && memberOf(state, "name") === undefined && from !== to;
  return isNamedAfterIt ? withValue(renamed, [...workflow, "state", "name"], from) : renamed;
}
