import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { notify } from "../store/notice.ts";
import { useProject } from "../store/project.ts";
import { forgetRecent, keepRecent, type Recent, recentProjects } from "../store/recent.ts";
import { replaceProject } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Near enough for a label: the first page has no YAML parser, and the text need not even be readable. */
function glimpse(text: string): { name: string; about?: string } {
  const name = /^name: *["']?([^"'#\n]+)/m.exec(text)?.[1] ?? "Unnamed";
  return { name, about: /^ {0,4}description: *(?:[>|]\S*\s+)?["']?(.+?)["']?$/m.exec(text)?.[1] };
}

export function RecentProjects(): ReactNode {
  const openText = useProject(({ text }) => text);
  const [all, setAll] = useState(recentProjects);
  const others = all.filter(({ text }) => text !== openText);
  if (others.length === 0) return null;

  function remove(recent: Recent, name: string): void {
    forgetRecent(recent);
    setAll(recentProjects());
    const run = (): void => {
      keepRecent(recent.text);
      setAll(recentProjects());
    };
    notify({ message: `Deleted ${name} from this browser.`, action: { label: "Undo", run } });
  }

  return (
    <section aria-label="Recent projects" className="mt-4 flex flex-col gap-2">
      <h2 className="eyebrow">Recent projects</h2>
      <ul className="card max-h-38 divide-y divide-line overflow-y-auto">
        {others.map((recent) => {
          const { name, about } = glimpse(recent.text);
          return (
            <li key={recent.replacedAt} className="flex items-center pr-2 hover:bg-hover">
              <button
                type="button"
                className="flex h-10 min-w-0 flex-1 items-center gap-3 px-3.5 text-left -outline-offset-2"
                onClick={() => replaceProject(recent.text, `${name} replaced your project.`)}
              >
                <span className="truncate font-semibold">{name}</span>
                <span className="flex-1 truncate text-muted">{about}</span>
                <span className="shrink-0 text-xs text-muted">{TIME.format(recent.replacedAt)}</span>
              </button>
              <IconButton small icon={Trash2} label={`Delete ${name}`} onClick={() => remove(recent, name)} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
