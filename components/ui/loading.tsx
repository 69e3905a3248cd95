import type { ReactNode } from "react";
import { Spinner } from "./button.tsx";

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <p role="status" className="flex h-full flex-1 items-center justify-center gap-2 p-4 text-muted">
      <Spinner />
      Loading {what}…
    </p>
  );
}
