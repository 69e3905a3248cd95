import { create } from "zustand";
import { settle, settledText, useProject } from "./project.ts";
import { keepRecent } from "./recent.ts";
import { recordOf, textOf } from "./records.ts";
import { replaceProject } from "./view.ts";

const KEY = "gantry.project";

/**
 * `conflict`: another tab has saved since this one did. `foreign`: the record is not one that this version reads.
 * In both, nothing is written until the user chooses.
 */
export type SaveStatus = "saved" | "failed" | "conflict" | "foreign";

export const useSaving = create<{ status: SaveStatus }>(() => ({ status: "saved" }));

/** The record as this tab last read or wrote it. Anything else in the storage is someone else's work. */
let known: string | null = null;

/** Browsers throw when the storage is full or turned off. */
function withStorage(use: (stored: string | null) => SaveStatus): void {
  try {
    useSaving.setState({ status: use(localStorage.getItem(KEY)) });
  } catch {
    useSaving.setState({ status: "failed" });
  }
}

function write(): SaveStatus {
  const record = recordOf(settledText());
  localStorage.setItem(KEY, record);
  known = record;
  return "saved";
}

function save(): void {
  withStorage((stored) => {
    if (stored === null || stored === known) return write();
    const text = textOf(stored);
    if (text === undefined) return "foreign";
    if (text !== useProject.getState().text) return "conflict";
    known = stored;
    return "saved";
  });
}

export function overwriteSaved(): void {
  withStorage((stored) => {
    // The tab that saved it may be closed by now.
    const theirs = textOf(stored);
    if (theirs !== undefined) keepRecent(theirs);
    return write();
  });
}

export function loadSaved(): void {
  withStorage((stored) => {
    if (stored === null) return "saved";
    const text = textOf(stored);
    if (text === undefined) return "foreign";
    known = stored;
    replaceProject(text, "Loaded the other tab's version.");
    return "saved";
  });
}

/** Restores the saved project, and saves each change from then on. Gives the function that stops it. */
export function startSaving(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  if (useProject.getState().text === null) loadSaved();
  addEventListener(
    "storage",
    ({ key }) => {
      if (key === KEY && useProject.getState().text !== null) save();
    },
    { signal },
  );
  addEventListener(
    "beforeunload",
    (event) => {
      settle();
      const { text } = useProject.getState();
      if (text !== null && text !== textOf(known)) event.preventDefault();
    },
    { signal },
  );
  // A hidden tab can be discarded without any further event.
  addEventListener("visibilitychange", settle, { signal });
  signal.addEventListener("abort", useProject.subscribe(save));
  return () => {
    settle();
    listening.abort();
  };
}
