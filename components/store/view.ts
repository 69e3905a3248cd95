import { create } from "zustand";
import { notify, useNotice } from "./notice.ts";
import { setText, settle, undo, usePending, useProject } from "./project.ts";
import { keepRecent } from "./recent.ts";

/** Where the user is looking. None of it is part of the project, or of its history. */
interface View {
  screen: "start" | "canvas" | "yaml" | "server";
  /** What stands under the canvas. */
  dock: "prompt" | "run";
  workflowIndex: number;
  selectedIds: string[];
  /** What the inspector shows while no step is selected. */
  settings: "workflow" | "project";
  /** A place in the project to bring into view. A new object asks again. */
  target?: { pointer: string };
  /** Counts replacements of the project, after which the canvas starts afresh. */
  opened: number;
}

export const useView = create<View>(() => ({
  screen: "start",
  dock: "prompt",
  workflowIndex: 0,
  selectedIds: [],
  settings: "workflow",
  opened: 0,
}));

export function show(view: Partial<View>): void {
  useView.setState({ target: undefined, ...view });
}

export function showWorkflow(workflowIndex: number): void {
  show({ workflowIndex, selectedIds: [], settings: "workflow" });
}

/** The offer lapses with the next change, since Undo would then take back that change instead. */
export function offerUndo(message: string, isError = false): void {
  const notice = { message, isError, action: { label: "Undo", run: undo } };
  notify(notice);
  const stops = [useProject.subscribe(lapse), usePending.subscribe(lapse)];
  function lapse(): void {
    for (const stop of stops) stop();
    if (useNotice.getState().notice === notice) notify(undefined);
  }
}

/** Puts another project in place of the open one, which Undo brings back, and which is kept among the recent ones. */
export function replaceProject(text: string, message: string): void {
  settle();
  const before = useProject.getState().text;
  const replaces = before !== null && before !== text;
  const isKept = replaces && keepRecent(before);
  setText(text);
  showWorkflow(0);
  show({ screen: "canvas", opened: useView.getState().opened + 1 });
  if (!replaces) notify(undefined);
  else if (isKept) offerUndo(`${message} The old one is under Recent projects, on the start screen.`);
  else offerUndo(`${message} This browser had no room to keep the old one. Undo, and save its YAML.`, true);
}

/** Adds a project to those in this browser, and opens it. */
export function openProject(text: string): void {
  replaceProject(text, "Opened another project.");
}
