import { setValue } from "./edit.ts";
import { parseProject } from "./parse.ts";
import { patch } from "./patch.ts";
import type { Problem } from "./problem.ts";
import { isRecord, pathOf, valueAt, withValue } from "./values.ts";

/** The project's text after a problem's `edit`. All else stays as it is written. */
export function applyFix(text: string, { path: pointer, edit }: Problem): string {
  if (!edit) return text;
  const path = pathOf(pointer);
  if (edit.op !== "rename") return setValue(text, path, edit.op === "set" ? edit.value : undefined);
  const [from, above] = [path.at(-1), path.slice(0, -1)];
  const owner = valueAt(parseProject(text).value, above);
  if (!isRecord(owner) || Object.hasOwn(owner, edit.key)) return text;
  const renamed = Object.entries(owner).map(([key, value]) => [key === from ? edit.key : key, value]);
  return patch(text, (project) => withValue(project, above, Object.fromEntries(renamed)));
}
