import type { ReactNode } from "react";

export function Logo({ size }: { size: number }): ReactNode {
  return (
    <svg aria-hidden="true" width={size} height={size} viewBox="0 0 32 32" className="shrink-0">
      <rect width="32" height="32" rx="8" className="fill-accent" />
      <path
        d="M6 10h20M9.5 10v14M22.5 10v14M16 10v5"
        strokeWidth="2.4"
        strokeLinecap="round"
        className="stroke-on-accent"
      />
      <rect x="13" y="15" width="6" height="5.5" rx="1.3" className="fill-on-accent" />
    </svg>
  );
}
