import type { ReactNode } from "react";

/** Beside the canvas, or under it in a narrow window. `nokey` keeps the canvas's keys from acting in here. */
export function SidePanel({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <aside
      aria-label={label}
      className="nokey flex shrink-0 flex-col border-line bg-panel max-md:h-2/5 max-md:border-t md:w-92 md:border-l 2xl:w-110"
    >
      {children}
    </aside>
  );
}
