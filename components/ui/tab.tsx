import type { ReactNode } from "react";

interface TabProps {
  current: boolean;
  onClick(): void;
  children: ReactNode;
}

export function Tab({ current, onClick, children }: TabProps): ReactNode {
  return (
    <button
      type="button"
      aria-current={current}
      className={`flex h-full shrink-0 items-center gap-1.5 border-y-2 border-transparent px-2.5 font-medium -outline-offset-2 ${current ? "border-b-accent" : "text-muted hover:text-ink"}`}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
