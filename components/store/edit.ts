import { setValue } from "../../lib/project/edit.ts";
import { type Path, pointerOf } from "../../lib/project/values.ts";
import { notifyError } from "./notice.ts";
import { currentText, setSoon, setText } from "./project.ts";
import { show } from "./view.ts";

/** A jump has been served by the time of an edit, and must not take the focus again if that rearranges the form. */
function dropTarget(): void {
  show({ target: undefined });
}

/** Applies one of `lib/project/edit.ts`'s changes, and tells whether it could be made. */
export function edit(change: (text: string) => string): boolean {
  try {
    setText(change(currentText()));
    dropTarget();
    return true;
  } catch (error) {
    notifyError(error);
    return false;
  }
}

/** `undefined` removes the value. */
export function setAt(path: Path, value: unknown): void {
  edit((text) => setValue(text, path, value));
}

/** As `setAt`, for a keystroke: those in one field are undone together. */
export function typeAt(path: Path, value: unknown): void {
  setSoon({ path, value, group: pointerOf(path), write: (text) => setValue(text, path, value) });
  dropTarget();
}

/** Adds to a list that the file may not have yet. */
export function appendAt(path: Path, list: unknown[] | undefined, item: unknown): void {
  setAt([...path, list?.length ?? 0], item);
}

/** `base`, or `base_2` and so on where that is taken. */
export function freeName(base: string, taken: string[]): string {
  const names = new Set(taken);
  let name = base;
  for (let count = 2; names.has(name); count++) name = `${base}_${count}`;
  return name;
}
