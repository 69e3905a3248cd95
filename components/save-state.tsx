import type { ReactNode } from "react";
import { usePending } from "./store/project.ts";
import { useIsSaved, useSaving } from "./store/saving.ts";

export function SaveState(): ReactNode {
  const { home, theirs, failure } = useSaving();
  const isSaved = useIsSaved();
  const isPending = usePending(({ pending }) => pending !== undefined);
  if (theirs || failure) return <span className="text-warning">Not saved</span>;
  if (isPending || !isSaved) return "Saving…";
  return home?.fileName ? `Saved to ${home.fileName}` : "Saved in this browser";
}
