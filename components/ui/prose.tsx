import type { ReactNode } from "react";

/** A message whose `quoted` parts are set as code. It all stays text. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts never move.
      <code key={index} className="rounded-sm bg-ink/6 px-0.75 text-[0.95em]">
        {part}
      </code>
    ),
  );
}
