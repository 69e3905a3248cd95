import { ChevronDown, ListTree } from "lucide-react";
import { memo, type ReactNode, type RefObject, useDeferredValue, useMemo, useRef } from "react";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { membersOf } from "../../lib/check/types/members.ts";
import type { Project } from "../../lib/project/schema.ts";
import type { Path } from "../../lib/project/values.ts";
import { scopeAt } from "../code/scope.ts";
import { siteOf } from "../code/site.ts";
import type { Types } from "../problems/check-text.ts";
import { useChecking } from "../problems/checking.ts";
import { useCommands } from "../store/commands.ts";
import { notify } from "../store/notice.ts";
import { rootsOf } from "./data.ts";
import { DataTree } from "./data-tree.tsx";
import { useLastDestination } from "./destination.ts";
import { useLastValue, useRunAt } from "./use-last-value.ts";

const usePanel = create(() => ({ isOpen: true }));

/** Before any field has had the focus, data goes to the first empty one. */
function insert(expression: string): void {
  if (!useLastDestination.getState().destination) {
    const inputs = document.querySelectorAll<HTMLElement>("[data-destination] :is(textarea, .native-edit-context)");
    [...inputs]
      .find((input) => input.checkVisibility() && !(input instanceof HTMLTextAreaElement && input.value))
      ?.focus();
  }
  const { destination } = useLastDestination.getState();
  if (destination) destination.insert.current(expression);
  else notify({ message: "Click in the field that should get this, or drag it there." });
}

const leave = (): void => useLastDestination.getState().destination?.input.focus();

interface TreeProps {
  project: Project;
  types: Types;
  path: Path;
  searchRef: RefObject<HTMLInputElement | null>;
}

const Tree = memo(function Tree({ project, types, path, searchRef }: TreeProps): ReactNode {
  const site = useMemo(() => siteOf(path), [path]);
  const scope = useMemo(() => (site ? scopeAt(project, types, site) : {}), [project, types, site]);
  const run = useRunAt(site);
  // In a loop, the item stands first.
  const [first = ""] = membersOf(scope);
  const item = useLastValue(site, first === "params" || first === "event" ? undefined : first, true);
  const roots = useMemo(
    () => rootsOf(scope, { ...run, ...(item && "value" in item && { [first]: item.value }) }),
    [scope, run, item, first],
  );
  return <DataTree roots={roots} searchRef={searchRef} onPick={insert} onLeave={leave} />;
});

/** What the focused field can read, or until there is one, what the code at `path` can. */
export function DataPanel({ project, path }: { project: Project; path?: Path }): ReactNode {
  const { isOpen } = usePanel();
  const { destination } = useLastDestination();
  const searchRef = useRef<HTMLInputElement>(null);
  // The tree can be long, and must not hold up the keystroke or its problems.
  const deferred = { project: useDeferredValue(project), types: useDeferredValue(useChecking(({ types }) => types)) };
  const shownPath = destination?.path ?? path;

  function focusSearch(): void {
    flushSync(() => usePanel.setState({ isOpen: true }));
    searchRef.current?.focus();
  }
  useCommands(() => [
    shownPath && {
      title: "Insert data into the field",
      group: "Edit",
      icon: ListTree,
      keys: "mod+i",
      run: focusSearch,
    },
  ]);

  if (!shownPath) return null;
  return (
    <section
      aria-label="Data"
      className={`group/data flex shrink-0 flex-col border-t border-line bg-page ${isOpen ? "h-1/3" : ""}`}
    >
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex h-8 shrink-0 items-center gap-2 px-4 text-left -outline-offset-2"
        onClick={() => usePanel.setState({ isOpen: !isOpen })}
      >
        <span className="eyebrow">Data</span>
        <span className="flex-1 truncate text-xs text-muted">
          {destination ? `Click to put it in ${destination.label}, or drag` : "Click it, or drag it to a field"}
        </span>
        <ChevronDown size={14} className={`text-muted ${isOpen ? "" : "rotate-180"}`} />
      </button>
      {isOpen && <Tree {...deferred} path={shownPath} searchRef={searchRef} />}
    </section>
  );
}
