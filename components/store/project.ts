import { temporal } from "zundo";
import { create } from "zustand";

interface ProjectState {
  /** The project file. All else that the designer shows is derived from it. It is null until a project is opened. */
  text: string | null;
}

export const useProject = create<ProjectState>()(temporal((): ProjectState => ({ text: null }), { limit: 200 }));

export const history = useProject.temporal;

let openGroup: string | undefined;

/** Changes in a row that name one `group`, such as the keystrokes in one field, make one entry of the history. */
export function setText(text: string, group?: string): void {
  const before = useProject.getState().text;
  if (text === before) return;
  const { pause, resume } = history.getState();
  if (before === null || (group !== undefined && group === openGroup)) pause();
  useProject.setState({ text });
  resume();
  openGroup = group;
}

export function endGroup(): void {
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

export function currentText(): string {
  return useProject.getState().text ?? "";
}
