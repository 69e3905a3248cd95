import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useState } from "react";
import type { Path } from "../../lib/project/values.ts";
import { FieldProblems, YamlLink } from "./field.tsx";
import { usePlace } from "./use-place.ts";

/** Offers, problems and values appear under the box in which someone types, so that place has to be in view. */
function makeRoom({ target }: SyntheticEvent): void {
  if (target instanceof HTMLTextAreaElement) target.scrollIntoView({ block: "nearest" });
}

/** A whole form. It shows the problems that none of its fields has claimed, but for those that match `except`. */
export function Form({ path, except, children }: { path: Path; except?: RegExp; children: ReactNode }): ReactNode {
  const { anchor, problems } = usePlace(path, except);
  return (
    <div className="min-h-0 flex-1 scroll-pb-16 divide-y divide-line overflow-y-auto" onInput={makeRoom}>
      {problems[0] && (
        <div {...anchor} className="flex flex-col gap-1.5 px-4 py-3">
          <FieldProblems problems={problems} />
          <YamlLink pointer={problems[0].path} />
        </div>
      )}
      {children}
    </div>
  );
}

export function Section({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-col gap-3 px-4 pt-3 pb-4">{children}</div>;
}

/** A section that starts closed, unless something in it is `inUse`. */
export function Folded({ title, inUse, children }: { title: string; inUse: boolean; children: ReactNode }): ReactNode {
  const [startsOpen] = useState(inUse);
  return (
    <details open={startsOpen} className="group/folded">
      <summary className="eyebrow flex items-center justify-between px-4 py-2.5 -outline-offset-2 hover:text-ink">
        {title}
        <ChevronRight size={14} className="group-open/folded:rotate-90" />
      </summary>
      <div className="flex flex-col gap-3 px-4 pb-4">{children}</div>
    </details>
  );
}

export function AddButton({ onClick, children }: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="link flex h-6 items-center gap-1 self-start text-xs" onClick={onClick}>
      <Plus size={13} />
      {children}
    </button>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-2 rounded-lg border border-line bg-page/60 px-3 pt-1.5 pb-3">{children}</div>
  );
}

/** A card for the value at `path`, with the problems that none of its fields has claimed. */
export function ItemCard({ path, children }: { path: Path; children: ReactNode }): ReactNode {
  const { anchor, problems } = usePlace(path);
  return (
    <div {...anchor} className="scroll-my-4">
      <Card>
        {children}
        <FieldProblems problems={problems} />
      </Card>
    </div>
  );
}

/** Rare fields inside a card. They are rendered on demand, since there may be hundreds of cards. */
export function More({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex h-5 items-center gap-1 text-xs text-muted hover:text-ink"
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight size={13} className={`shrink-0 ${isOpen ? "rotate-90" : ""}`} />
        <span className="truncate">{summary}</span>
      </button>
      {isOpen && children}
    </>
  );
}
