import { useEffect } from "react";
import { isInTextField, isPressed } from "../commands/shortcuts.ts";
import { readDocument } from "../store/document.ts";
import { notify } from "../store/notice.ts";
import { currentText, endGroup, history, redo, undo } from "../store/project.ts";
import { triggersOf } from "../store/triggers.ts";
import { useView } from "../store/view.ts";

export const UNDO_KEYS = "mod+z";
export const REDO_KEYS = "mod+y, mod+shift+z";

function nodeCount(text: string): number {
  const workflows = readDocument(text).project?.workflows ?? [];
  return workflows.reduce((count, workflow) => count + 1 + workflow.steps.length + triggersOf(workflow).length, 0);
}

function takesNodeAway(states: "pastStates" | "futureStates"): boolean {
  const text = currentText();
  return nodeCount(history.getState()[states].at(-1)?.text ?? text) < nodeCount(text);
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  const undoes = isPressed(event, UNDO_KEYS);
  if (!undoes && !isPressed(event, REDO_KEYS)) return;
  // Text that is not in the project yet, such as a prompt, keeps the browser's own undo.
  if (event.target instanceof Element && event.target.closest("dialog, [cmdk-root], [data-own-undo]")) return;
  event.preventDefault();
  event.stopPropagation();
  const isInField = useView.getState().screen !== "yaml" && isInTextField(event.target);
  const [label, run] = undoes ? ["Undo", undo] : ["Redo", redo];
  if (isInField && takesNodeAway(undoes ? "pastStates" : "futureStates")) {
    notify({ message: `${label} in a field stops before it would take something off the canvas.` });
  } else run();
}

/** One history for the canvas, the fields and Monaco. Leaving a field ends its entry. */
export function useHistoryKeys(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, { capture: true, signal: listening.signal });
    addEventListener("focusout", endGroup, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
