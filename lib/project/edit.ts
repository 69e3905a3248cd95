import { idsAt, LINK_KEYS } from "./edges.ts";
import { patch } from "./patch.ts";
import { renameReads } from "./rename.ts";
import { renameWorkflowUses } from "./rename-names.ts";
import type { Step } from "./schema.ts";
import { isRecord, listAt, memberOf, type Path, valueAt, withValue } from "./values.ts";

// Each edit takes a project's text and gives it back with only the edited part rewritten. The project need not pass
// `check`. JSON comes back as YAML. Text that cannot be read throws `UnreadableProject`.

type Side = "then" | "else";
type Rename = (id: string) => string | undefined;

/** Makes the mappings on the way. `undefined` deletes. */
export function setValue(text: string, path: Path, value: unknown): string {
  return patch(text, (project) => withValue(project, path, value));
}

export function addStep(text: string, workflowIndex: number, step: Step): string {
  const path = ["workflows", workflowIndex, "steps"];
  return patch(text, (project) => withValue(project, path, [...listAt(project, ...path), step]));
}

/** References in code stay, so that `check` shows what has lost its input. */
export function removeSteps(text: string, workflowIndex: number, ids: string[]): string {
  const gone = new Set<unknown>(ids);
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex, "steps"];
    const kept = listAt(project, ...path).filter((step) => !gone.has(memberOf(step, "id")));
    return relink(withValue(project, path, kept), workflowIndex, (id) => (gone.has(id) ? undefined : id));
  });
}

/** Throws if another step has the id `to`, since their references could never be told apart again. */
export function renameStep(text: string, workflowIndex: number, from: string, to: string): string {
  if (from === to) return text;
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex];
    const steps = listAt(project, ...path, "steps").map((step) => {
      if (memberOf(step, "id") === to) throw new Error(`Another step already has the id \`${to}\`.`);
      return memberOf(step, "id") === from ? withValue(step, ["id"], to) : step;
    });
    const renamed = renameReads(withValue(project, [...path, "steps"], steps), path, { within: ["steps"], from, to });
    return relink(renamed, workflowIndex, (id) => (id === from ? to : id));
  });
}

/** Makes `to` wait for `from`: through `dependsOn`, or as a side of the conditional `from`. */
export function connect(text: string, workflowIndex: number, from: string, to: string, side?: Side): string {
  return editLink(text, workflowIndex, from, to, side, (ids, id) => (ids.includes(id) ? ids : [...ids, id]));
}

export function disconnect(text: string, workflowIndex: number, from: string, to: string, side?: Side): string {
  return editLink(text, workflowIndex, from, to, side, (ids, id) => ids.filter((other) => other !== id));
}

/** Its layout and all that names it follow. Throws if another workflow has the name `to`. */
export function renameWorkflow(text: string, workflowIndex: number, to: string): string {
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex];
    const from = valueAt(project, [...path, "name"]);
    if (
      listAt(project, "workflows").some((other, index) => index !== workflowIndex && memberOf(other, "name") === to)
    ) {
      throw new Error(`Another workflow already has the name \`${to}\`.`);
    }
    const renamed = withValue(renameWorkflowUses(project, path, to), [...path, "name"], to);
    return renameKeys(renamed, ["layout"], (name) => (name === from ? to : name));
  });
}

/** Moves these steps, to whole pixels. The others keep their positions. */
export function setLayout(
  text: string,
  workflowIndex: number,
  positions: Record<string, { x: number; y: number }>,
): string {
  const moved = Object.entries(positions).map(([id, { x, y }]) => [id, { x: Math.round(x), y: Math.round(y) }]);
  return patch(text, (project) => {
    const path = layoutPath(project, workflowIndex);
    const layout = valueAt(project, path);
    return withValue(project, path, { ...(isRecord(layout) && layout), ...Object.fromEntries(moved) });
  });
}

function layoutPath(project: unknown, workflowIndex: number): Path {
  return ["layout", String(valueAt(project, ["workflows", workflowIndex, "name"]))];
}

function editLink(
  text: string,
  workflowIndex: number,
  from: string,
  to: string,
  side: Side | undefined,
  change: (ids: string[], id: string) => string[],
): string {
  const [owner, key, id] = side ? [from, `${side}Step`, to] : [to, "dependsOn", from];
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex, "steps"];
    const steps = listAt(project, ...path).map((step) =>
      memberOf(step, "id") === owner ? withIds(step, key, change(idsAt(step, key), id)) : step,
    );
    return withValue(project, path, steps);
  });
}

/** A side with one step is written as a bare id, unless it is a list already. */
export function withIds(step: unknown, key: string, ids: string[]): unknown {
  const isList = key === "dependsOn" || ids.length > 1 || Array.isArray(memberOf(step, key));
  return withValue(step, [key], isList && ids.length ? ids : ids[0]);
}

/** Renames or drops step ids wherever they stand outside code: links, the examples' answers and the layout. */
function relink(project: unknown, workflowIndex: number, rename: Rename): unknown {
  const path = ["workflows", workflowIndex];
  const relinkKey = (step: unknown, key: string): unknown => {
    const ids = idsAt(step, key);
    return ids.every((id) => rename(id) === id)
      ? step
      : withIds(
          step,
          key,
          ids.flatMap((id) => rename(id) ?? []),
        );
  };
  const steps = listAt(project, ...path, "steps").map((step) => LINK_KEYS.reduce(relinkKey, step));
  const answers = listAt(project, ...path, "examples").map((_, index) => [...path, "examples", index, "answers"]);
  return [...answers, layoutPath(project, workflowIndex)].reduce(
    (renamed, keyed) => renameKeys(renamed, keyed, rename),
    withValue(project, [...path, "steps"], steps),
  );
}

function renameKeys(project: unknown, path: Path, rename: Rename): unknown {
  const record = valueAt(project, path);
  if (!isRecord(record)) return project;
  const entries = Object.entries(record).map(([key, value]) => [rename(key), value]);
  return withValue(project, path, Object.fromEntries(entries.filter(([key]) => key !== undefined)));
}
