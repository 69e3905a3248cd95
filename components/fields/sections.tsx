import { ChevronRight, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Path } from "../../lib/project/values.ts";
import { FieldProblems, YamlLink } from "./field.tsx";
import { usePlace } from "./use-place.ts";

/** A whole form. It shows the problems that none of its fields has claimed, but for those that match `except`. */
export function Form({ path, except, children }: { path: Path; except?: RegExp; children: ReactNode }): ReactNode {
  const { ref, problems } = usePlace(path, except);
  return (
    <div className="min-h-0 flex-1 divide-y divide-line overflow-y-auto">
      {problems[0] && (
        <div ref={ref} className="flex flex-col gap-1.5 px-4 py-3">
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

/** One item of a list whose items have several fields. */
export function ItemCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-2 rounded-lg border border-line bg-page/60 px-3 pt-1.5 pb-3">{children}</div>
  );
}
