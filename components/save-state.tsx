import type { ReactNode } from "react";
import { usePending } from "./store/project.ts";
import { useSaving } from "./store/saving.ts";

export function SaveState(): ReactNode {
  const { status } = useSaving();
  const saved = usePending(({ pending }) => (pending ? "Saving…" : "Saved in this browser"));
  return status === "saved" ? saved : <span className="text-warning">Not saved</span>;
}
