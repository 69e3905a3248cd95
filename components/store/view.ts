import { create } from "zustand";
import type { Placement } from "../canvas/placement.ts";
import { browserHome } from "./browser-home.ts";
import { notify, useNotice } from "./notice.ts";
import { undo, usePending, useProject } from "./project.ts";
import { showProposal } from "./proposal.ts";
import { type Home, moveIn } from "./saving.ts";
import { newId } from "./shelf.ts";

/** Where the user is looking. None of it is part of the project, or of its history. */
interface View {
  screen: "start" | "canvas" | "yaml" | "server";
  /** What stands under the canvas. */
  dock: "prompt" | "run";
  workflowIndex: number;
  /** Of steps and triggers. */
  selectedIds: string[];
  selectedLinks: string[];
  /** What the inspector shows while no step is selected. */
  settings: "workflow" | "project";
  /** A place in the project to bring into view. A new object asks again. */
  target?: { pointer: string };
  /** Likewise, a step or trigger that the canvas gives the focus to. */
  focus?: { id: string };
  /** While the palette is open, where its choice will go. */
  adding?: Placement;
  /** Counts the projects opened, for each of which the canvas starts afresh. */
  opened: number;
}

export const useView = create<View>(() => ({
  screen: "start",
  dock: "prompt",
  workflowIndex: 0,
  selectedIds: [],
  selectedLinks: [],
  settings: "workflow",
  opened: 0,
}));

/** A new selection replaces that of links too, and closes the palette. */
export function show(view: Partial<View>): void {
  const lapsed = view.selectedIds && { selectedLinks: [], adding: undefined };
  useView.setState({ target: undefined, focus: undefined, ...lapsed, ...view });
}

export function showWorkflow(workflowIndex: number): void {
  show({ workflowIndex, selectedIds: [], settings: "workflow" });
}

/** The offer lapses with the next change, since Undo would then take back that change instead. */
export function offerUndo(message: string): void {
  const notice = { message, action: { label: "Undo", run: undo } };
  notify(notice);
  const stops = [useProject.subscribe(lapse), usePending.subscribe(lapse)];
  function lapse(): void {
    for (const stop of stops) stop();
    if (useNotice.getState().notice === notice) notify(undefined);
  }
}

/** Shows a project in place of the open one, which stays in the list of projects. */
export function enter(home: Home, text: string, revision?: string): void {
  moveIn(home, text, revision);
  showProposal(undefined);
  notify(undefined);
  const opened = useView.getState().opened + 1;
  show({ screen: "canvas", dock: "prompt", workflowIndex: 0, selectedIds: [], settings: "workflow", opened });
}

/** Adds a project to those in this browser, and opens it. */
export function openProject(text: string): void {
  enter(browserHome(newId()), text);
}
