import type { ReactNode } from "react";

interface ScrollerProps {
  label: string;
  className: string;
  children: ReactNode;
}

/** A region that the keyboard can scroll, even when nothing in it takes the focus. */
export function Scroller({ label, className, children }: ScrollerProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: as above.
    <section aria-label={label} tabIndex={0} className={`overflow-auto -outline-offset-2 ${className}`}>
      {children}
    </section>
  );
}
