import { type Code, codeAt, codeOfStep } from "./code.ts";
import { accessor, type Renaming, renameInScript } from "./rename-in-script.ts";
import { isRecord, listAt, memberOf, type Path, valueAt, withValue } from "./values.ts";

export { accessor };

/** A copy of a step or workflow in whose `code` each `<within>.<from>` reads `<within>.<to>`. */
export function renameInCode(owner: unknown, code: Code[], from: string, to: string, within = ["steps"]): unknown {
  return code
    .filter(({ references }) => references.some(({ root }) => root === (within[0] ?? from)))
    .reduce((renamed, { path, parts, isTemplate }) => {
      const texts = parts.map((part) => {
        if (typeof part === "string") return part;
        const source = renameInScript(part, { within, from, to });
        return isTemplate ? `{{${source}}}` : source;
      });
      return withValue(renamed, path, texts.join(""));
    }, owner);
}

/** Renames in all the code of a workflow, a resource or a prompt. */
export function renameReads(project: unknown, path: Path, { within, from, to }: Renaming): unknown {
  const owner = valueAt(project, path);
  const codeOfEach = (key: string, codeOf: (item: unknown) => Code[]): Code[] =>
    listAt(owner, key).flatMap((item, index) =>
      codeOf(item).map((code) => ({ ...code, path: [key, index, ...code.path] })),
    );
  const code = [
    ...codeAt(owner, ["output", "state", "singleton", "text"]),
    ...codeOfEach("steps", codeOfStep),
    ...codeOfEach("triggers", (trigger) => codeAt(trigger, ["when", "params"])),
  ];
  return withValue(project, path, renameInCode(owner, code, from, to, within));
}

/** Renames a key in its place. A mapping that has both names stays, so that neither value is lost. */
export function renameKey(project: unknown, path: Path, from: string, to: string): unknown {
  const mapping = valueAt(project, path);
  if (!isRecord(mapping) || memberOf(mapping, to) !== undefined) return project;
  const entries = Object.entries(mapping).map(([key, value]) => [key === from ? to : key, value]);
  return withValue(project, path, Object.fromEntries(entries));
}

export function itemsAt(project: unknown, ...path: Path): Path[] {
  return listAt(project, ...path).map((_, index) => [...path, index]);
}

/** The `call` steps and the resources that run a workflow. */
export function callersOf(project: unknown, workflow: Path): { calls: Path[]; resources: Path[] } {
  const name = valueAt(project, [...workflow, "name"]);
  const runsIt = (caller: Path): boolean => name !== undefined && valueAt(project, [...caller, "workflow"]) === name;
  const steps = itemsAt(project, "workflows").flatMap((other) => itemsAt(project, ...other, "steps"));
  return { calls: steps.filter(runsIt), resources: itemsAt(project, "resources").filter(runsIt) };
}

/** The schemas that stand for a shared one, or for a part of it. */
export function referrersOf(project: unknown, shared: string): { path: Path; rest: string }[] {
  const found: { path: Path; rest: string }[] = [];
  const visit = (value: unknown, path: Path): void => {
    const ref = memberOf(value, "$ref");
    if (typeof ref === "string" && `${ref}/`.startsWith(`${shared}/`))
      found.push({ path, rest: ref.slice(shared.length) });
    if (typeof value !== "object" || value === null) return;
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value))
      visit(member, [...path, key]);
  };
  visit(project, []);
  return found;
}
