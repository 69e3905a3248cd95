import { create } from "zustand";

type Name = "commands" | "tools";

/** The dialogs that any screen can open. */
export const useDialog = create<{ dialog?: Name }>(() => ({}));

export function showDialog(dialog: Name | undefined): void {
  useDialog.setState({ dialog });
}
