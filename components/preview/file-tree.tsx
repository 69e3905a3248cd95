import { ChevronRight, File } from "lucide-react";
import type { ReactNode } from "react";

interface FileTreeProps {
  /** Those beneath `folder`, whole. */
  paths: string[];
  /** Empty, or with a closing slash. */
  folder?: string;
  current: string;
  onChoose(path: string): void;
}

/** Where the user's own workflows are. The runtime, which is the same in every server, starts folded. */
const UNFOLDED = new Set(["mcp-server/", "mcp-server/src/", "mcp-server/src/tools/"]);
const ROW = "flex h-6.5 w-full items-center gap-1.5 rounded px-1.5 text-left -outline-offset-2";

export function FileTree({ paths, folder = "", current, onChoose }: FileTreeProps): ReactNode {
  const names = [...new Set(paths.map((path) => path.slice(folder.length).replace(/\/.*/, "/")))];
  const isFolder = (name: string): boolean => name.endsWith("/");
  return (
    <ul className={folder && "ml-3 border-l border-line pl-1"}>
      {names
        .sort((a, b) => Number(isFolder(b)) - Number(isFolder(a)) || a.localeCompare(b))
        .map((name) => {
          const path = folder + name;
          return (
            <li key={name}>
              {isFolder(name) ? (
                <details open={UNFOLDED.has(path)} className="open:[&>summary>svg]:rotate-90">
                  <summary className={`${ROW} hover:bg-hover`}>
                    <ChevronRight size={13} className="shrink-0 text-muted" />
                    {name.slice(0, -1)}
                  </summary>
                  <FileTree
                    {...{ current, onChoose }}
                    folder={path}
                    paths={paths.filter((one) => one.startsWith(path))}
                  />
                </details>
              ) : (
                <button
                  type="button"
                  title={path}
                  aria-current={path === current}
                  className={`${ROW} ${path === current ? "bg-accent/10 font-medium text-accent" : "hover:bg-hover"}`}
                  onClick={() => onChoose(path)}
                >
                  <File size={13} className="shrink-0 text-muted" />
                  <span className="truncate">{name}</span>
                </button>
              )}
            </li>
          );
        })}
    </ul>
  );
}
