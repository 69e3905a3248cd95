import { temporal } from "zundo";
import { create } from "zustand";
import type { Path } from "../../lib/project/values.ts";
import { notifyError } from "./notice.ts";

interface ProjectState {
  /** The project file. All else that the designer shows is derived from it. It is null until a project is opened. */
  text: string | null;
}

export const useProject = create<ProjectState>()(temporal((): ProjectState => ({ text: null }), { limit: 200 }));

export const history = useProject.temporal;

/** A value that the designer shows already, and that the text does not hold yet. */
export interface Pending {
  path: Path;
  value: unknown;
  /** Changes with one group are changes of one value, so the later makes the earlier needless. */
  group: string;
  write(text: string): string;
}

export const usePending = create<{ pending?: Pending }>(() => ({}));

/** Rewriting a text up to this long takes less than a frame. */
const SHORT_TEXT = 10_000;
const PAUSE_MS = 500;

let openGroup: string | undefined;
let pauseTimer: ReturnType<typeof setTimeout> | undefined;

/** Changes in a row that name one `group`, such as the keystrokes in one field, make one entry of the history. */
export function setText(text: string, group?: string): void {
  settle();
  if (text === useProject.getState().text) return;
  const { pause, resume } = history.getState();
  if (group !== undefined && group === openGroup) pause();
  useProject.setState({ text });
  resume();
  openGroup = group;
}

/** For another project, whose history starts here. */
export function resetText(text: string | null): void {
  endGroup();
  useProject.setState({ text });
  history.getState().clear();
}

/** For changes that come in bursts. A long text gets the last of them at a pause, or as soon as anything needs it. */
export function setSoon(pending: Pending): void {
  if (usePending.getState().pending?.group !== pending.group) settle();
  usePending.setState({ pending });
  clearTimeout(pauseTimer);
  if (settledText().length <= SHORT_TEXT) settle();
  else pauseTimer = setTimeout(settle, PAUSE_MS);
}

export function settle(): void {
  const { pending } = usePending.getState();
  if (!pending) return;
  usePending.setState({ pending: undefined });
  try {
    setText(pending.write(settledText()), pending.group);
  } catch (error) {
    notifyError(error);
  }
}

export function endGroup(): void {
  settle();
  openGroup = undefined;
}

export function undo(): void {
  endGroup();
  history.getState().undo();
}

export function redo(): void {
  endGroup();
  history.getState().redo();
}

/** The text without what is pending. It is for those that follow `useProject`, and so will get the rest. */
export function settledText(): string {
  return useProject.getState().text ?? "";
}

export function currentText(): string {
  settle();
  return settledText();
}
