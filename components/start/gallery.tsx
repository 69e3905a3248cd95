import type { ReactNode } from "react";
import type { Example } from "../../lib/draft/examples.ts";
import type { Trigger } from "../../lib/project/schema.ts";
import { withActions } from "../store/on-demand.ts";
import { triggerKindOf } from "../store/triggers.ts";

export interface GalleryItem extends Example {
  triggers: Trigger["type"][];
  stepCount: number;
}

function Card({ example: { title, prompt, text, triggers, stepCount } }: { example: GalleryItem }): ReactNode {
  return (
    <button
      type="button"
      className="card flex min-w-0 flex-1 flex-col gap-1 p-3.5 text-left hover:border-accent"
      onClick={() => withActions(({ openExample }) => openExample(text))}
    >
      <span className="font-semibold">{title}</span>
      <span className="mb-auto line-clamp-3 text-xs/4.5 text-muted">{prompt}</span>
      <span className="mt-2 flex flex-wrap items-center gap-x-2.5 text-[11px] text-muted">
        {triggers.map((type) => {
          const { icon: Icon, title } = triggerKindOf(type);
          return (
            <span key={type} className="flex items-center gap-1">
              <Icon size={12} className="text-accent" />
              {title}
            </span>
          );
        })}
        <span className="ml-auto">{stepCount === 1 ? "1 step" : `${stepCount} steps`}</span>
      </span>
    </button>
  );
}

export function Gallery({ examples }: { examples: GalleryItem[] }): ReactNode {
  return (
    <ul aria-label="Examples" className="grid gap-3 sm:grid-cols-2 md:grid-cols-3 lg:grid-cols-4">
      {examples.map((example) => (
        <li key={example.name} className="flex">
          <Card example={example} />
        </li>
      ))}
    </ul>
  );
}
