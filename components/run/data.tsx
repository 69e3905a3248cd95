import { type ReactNode, useMemo, useState } from "react";

/** Laying out a whole list of 10,000 rooms would stall the page. */
const SHOWN_AT_FIRST = 6000;

/** A value under a heading. Text is shown as it is, and anything else as JSON. */
export function Data({ title, value, children }: { title: string; value: unknown; children?: ReactNode }): ReactNode {
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value, null, 2)), [value]);
  if (text === undefined) return null;
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-1">
      <h4 className="flex items-center gap-2">
        <span className="eyebrow">{title}</span>
        {children}
      </h4>
      <pre className="rounded-md bg-page px-2.5 py-1.5 text-xs/4.5 whitespace-pre-wrap wrap-anywhere">
        {text.slice(0, most) || '""'}
      </pre>
      {text.length > most && (
        <button type="button" className="link self-start text-xs" onClick={() => setMost(most * 5)}>
          Show more of {text.length.toLocaleString("en")} characters
        </button>
      )}
    </section>
  );
}
