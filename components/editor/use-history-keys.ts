import { useEffect } from "react";
import { endGroup, redo, undo } from "../store/project.ts";

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  // Text that is not in the project yet, such as a prompt, keeps the browser's own undo.
  if (event.target instanceof Element && event.target.closest("dialog, [data-own-undo]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === "y" || event.shiftKey) redo();
  else undo();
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
