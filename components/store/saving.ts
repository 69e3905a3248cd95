import { create } from "zustand";
import { notify } from "./notice.ts";
import { currentText, resetText, setText, settle, settledText, useProject } from "./project.ts";
import { shelve, useUnsaved } from "./shelf.ts";

/** A project's text, as its home holds it. */
export interface Version {
  text: string;
  revision: string;
}

/** Where the open project is saved: this browser's storage, or the file of `gantry serve FILE`. */
export interface Home {
  id: string;
  fileName?: string;
  /** Writes the text if it differs from the known version, and never over any other version. */
  save(): void;
  /** Reports outside changes to `meet` until the signal ends it. */
  watch(signal: AbortSignal): void;
}

interface Saving {
  home?: Home;
  /** What this tab last read or wrote. Anything else at home is someone else's work. */
  known?: Version;
  /** Such work, while it conflicts with this tab's. Nothing is saved until the user chooses. */
  theirs?: Version;
  failure?: string;
}

export const useSaving = create<Saving>(() => ({}));

let watching: AbortController | undefined;

function save(): void {
  const { home, theirs } = useSaving.getState();
  if (!theirs) home?.save();
}

function hasUnsavedWork(): boolean {
  const { home, known, theirs } = useSaving.getState();
  return home !== undefined && (theirs !== undefined || currentText() !== known?.text);
}

/** Work that its home does not hold becomes a project of its own. */
function rescue(): void {
  settle();
  if (hasUnsavedWork()) shelve(currentText());
}

function adopt(known: Version): void {
  useSaving.setState({ known, theirs: undefined, failure: undefined });
}

/**
 * Takes in a version that someone else saved. This tab follows it only if that loses nothing.
 * @param sawOurs False if it may have been written in ignorance of this tab's last save.
 */
export function meet(theirs: Version, sawOurs = true): void {
  const { home, known, theirs: earlier } = useSaving.getState();
  const text = currentText();
  if (theirs.text === text) adopt(theirs);
  else if (earlier || !sawOurs || text !== known?.text) useSaving.setState({ theirs, failure: undefined });
  else {
    adopt(theirs);
    setText(theirs.text, "outside");
    notify({ message: `Loaded the changes from ${home?.fileName ?? "another tab"}.` });
  }
}

/** Ends a conflict. The version that loses joins the list of projects. */
export function choose(winner: "ours" | "theirs"): void {
  const { theirs } = useSaving.getState();
  if (!theirs) return;
  const ours = currentText();
  adopt(theirs);
  if (winner === "theirs") setText(theirs.text);
  else save();
  shelve(winner === "theirs" ? ours : theirs.text);
  notify({ message: "The other version is now a project of its own, on the start screen." });
}

/** Closes the open project without saving it anywhere. */
export function abandon(): void {
  watching?.abort();
  useSaving.setState({}, true);
  resetText(null);
}

/** Makes `text` the open project, with an empty history. Without a `revision`, its home does not hold it yet. */
export function moveIn(home: Home, text: string, revision?: string): void {
  rescue();
  abandon();
  resetText(text);
  useSaving.setState({ home, known: revision === undefined ? undefined : { text, revision } });
  watching = new AbortController();
  home.watch(watching.signal);
  save();
}

export function useIsSaved(): boolean {
  const text = useProject(settledText);
  return useSaving(({ known, theirs }) => known?.text === text && !theirs);
}

function warnOfLoss(event: Event): void {
  settle();
  if (hasUnsavedWork() || useUnsaved.getState().unsaved.length > 0) event.preventDefault();
}

/** Saves each change from now on. Gives the function that stops it. */
export function startSaving(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("beforeunload", warnOfLoss, { signal });
  addEventListener("pagehide", rescue, { signal });
  // A hidden tab can be discarded without any further event.
  addEventListener("visibilitychange", settle, { signal });
  signal.addEventListener("abort", useProject.subscribe(save));
  return () => {
    settle();
    listening.abort();
  };
}
