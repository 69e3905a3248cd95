import { create } from "zustand";
import { notifyError } from "../store/notice.ts";
import { show } from "../store/view.ts";

export const useDock = create<{ isOpen: boolean }>(() => ({ isOpen: false }));

export function openDock(): void {
  show({ screen: "canvas" });
  useDock.setState({ isOpen: true });
}

export function closeDock(): void {
  useDock.setState({ isOpen: false });
}

/** Runs the open workflow, whole or up to one step. The engine and the practice workspace load on first use. */
export function tryWorkflow(upTo?: string): void {
  openDock();
  import("./start.ts").then(({ start }) => start(upTo)).catch(notifyError);
}
