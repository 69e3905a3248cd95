import { Fragment, type ReactNode } from "react";
import { Scroller } from "../preview/scroller.tsx";
import { Badge, TONES } from "../ui/badge.tsx";
import type { Progress } from "./progress.ts";
import type { ChatLine } from "./protocol.ts";

const MARKUP = /(`[^`\n]+`|\*[^*\n]+\*|(?<![\w/])[@#][\w.-]*\w)/;

export function Chat({ run }: { run?: Progress }): ReactNode {
  const lines = run?.chat ?? [];
  return (
    <Scroller label="Chat" className="flex w-[30%] min-w-52 shrink-0 flex-col gap-2 border-l border-line bg-page p-3">
      {lines.length === 0 && <p className="m-auto text-center text-muted">Messages that a run posts appear here.</p>}
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines are only ever added.
        <Fragment key={index}>
          {line.room && line.room !== lines[index - 1]?.room && (
            <h3 className="text-xs font-semibold text-muted">{line.room}</h3>
          )}
          {line.author ? <Message line={line} /> : <p className="text-center text-xs text-muted italic">{line.text}</p>}
        </Fragment>
      ))}
      {run && run.linesLeftOut > 0 && <p className="text-center text-xs text-muted">And {run.linesLeftOut} more.</p>}
    </Scroller>
  );
}

function Message({ line: { room, author = "", text, remark, attachments = [] } }: { line: ChatLine }): ReactNode {
  const tones = [TONES.accent, TONES.violet, TONES.teal, TONES.success];
  return (
    <article aria-label={`${author} in ${room}`} className="flex gap-2">
      <span
        aria-hidden="true"
        className={`grid size-7 shrink-0 place-items-center rounded-md font-semibold uppercase ${tones[author.length % tones.length]}`}
      >
        {[...author][0]}
      </span>
      <div className="min-w-0 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-1.5 font-semibold">
          {author} {remark && <Badge>{remark}</Badge>}
        </p>
        <p className="whitespace-pre-wrap">{text.split(MARKUP).map(formatted)}</p>
        {attachments.length > 0 && (
          <p className="mt-1 border-l-2 border-edge pl-2 whitespace-pre-wrap">{attachments.join("\n")}</p>
        )}
      </div>
    </article>
  );
}

/** Every other part is markup. */
function formatted(part: string, index: number): ReactNode {
  if (index % 2 === 0) return part;
  if (part.startsWith("*")) return <b key={index}>{part.slice(1, -1)}</b>;
  if (part.startsWith("`")) return <code key={index}>{part.slice(1, -1)}</code>;
  return (
    <span key={index} className="font-medium text-accent">
      {part}
    </span>
  );
}
