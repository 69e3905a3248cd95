import { useEffect } from "react";
import { isOnCanvas } from "../commands/shortcuts.ts";
import { currentWorkflow } from "../store/document.ts";
import { triggerIndexOf } from "../store/triggers.ts";
import { useView } from "../store/view.ts";
import { copyOf, paste } from "./clipboard.ts";
import { deleteElements } from "./gestures.ts";

function onClipboard(event: ClipboardEvent): void {
  // The event's target follows the text selection, which a click on a step leaves where it was.
  if (!isOnCanvas(document.activeElement) || !event.clipboardData) return;
  const open = currentWorkflow();
  if (!open) return;
  if (event.type === "paste") {
    event.preventDefault();
    paste(open, event.clipboardData.getData("text/plain"));
    return;
  }
  const ids = useView.getState().selectedIds.filter((id) => triggerIndexOf(id) === undefined);
  const copy = copyOf(open, ids);
  if (!copy || (document.activeElement === document.body && getSelection()?.toString())) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", copy);
  if (event.type === "cut") deleteElements(open, ids, []);
}

/** Copy, cut and paste by the browser's own keys and menu, which need no permission. */
export function useClipboard(): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const) document.addEventListener(type, onClipboard, listening);
    return () => listening.abort();
  }, []);
}
