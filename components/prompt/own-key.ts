import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { OwnKey } from "../../lib/llm/own-key.ts";

interface KeyState {
  ownKey?: OwnKey;
  isEditing: boolean;
}

/** Session storage belongs to one tab, and goes with it. */
export const useOwnKey = create<KeyState>()(
  persist((): KeyState => ({ isEditing: false }), {
    name: "gantry.own-key",
    version: 1,
    storage: createJSONStorage(() => window.sessionStorage),
    partialize: ({ ownKey }) => ({ ownKey }),
  }),
);

export function editOwnKey(): void {
  useOwnKey.setState({ isEditing: true });
}
