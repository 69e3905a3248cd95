import { FileCode2, FileDown, LayoutGrid, Package, Redo2, Undo2, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { CommandsButton } from "../commands/commands.tsx";
import { DownloadButton } from "../files/download-button.tsx";
import { OpenButton } from "../files/open-button.tsx";
import { PROJECT_FILE, saveProjectFile } from "../files/save-file.ts";
import { TryButton } from "../run/try-button.tsx";
import { type Command, useCommands } from "../store/commands.ts";
import { useShownProject } from "../store/document.ts";
import { history, redo, undo, usePending } from "../store/project.ts";
import { show, useView } from "../store/view.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { REDO_KEYS, UNDO_KEYS } from "./use-history-keys.ts";

const SCREENS = [
  { screen: "canvas", label: "Canvas", icon: Workflow },
  { screen: "yaml", label: "YAML", icon: FileCode2 },
  { screen: "server", label: "Server", icon: Package },
] as const;

/** Not for the YAML view, where it would parse the text at each keystroke. */
function ProjectName(): ReactNode {
  return useShownProject()?.name ?? "…";
}

export function Header(): ReactNode {
  const current = useView((view) => view.screen);
  const isPending = usePending(({ pending }) => pending !== undefined);
  const canUndo = useStore(history, ({ pastStates }) => pastStates.length > 0) || isPending;
  const canRedo = useStore(history, ({ futureStates }) => futureStates.length > 0);
  useCommands(() => [
    canUndo && { title: "Undo", group: "Edit", icon: Undo2, keys: UNDO_KEYS, isBound: true, run: undo },
    canRedo && { title: "Redo", group: "Edit", icon: Redo2, keys: REDO_KEYS, isBound: true, run: redo },
    ...SCREENS.map(
      ({ screen, label, icon }): Command => ({
        title: `${label} view`,
        group: "View",
        icon,
        run: () => show({ screen }),
      }),
    ),
    { title: "Save YAML", group: "Project", icon: FileDown, run: saveProjectFile },
    { title: "All projects and examples", group: "Project", icon: LayoutGrid, run: () => show({ screen: "start" }) },
  ]);
  return (
    <header className="grid shrink-0 grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 border-b border-line bg-panel py-1.75 pr-3 pl-4 lg:h-12 lg:grid-cols-[1fr_auto_1fr]">
      <div className="flex min-w-0 items-center gap-2">
        <button
          type="button"
          title="Start screen: your projects, a new draft, examples"
          className="flex items-center gap-2 rounded-md text-[15px] font-semibold"
          onClick={() => show({ screen: "start" })}
        >
          <Logo size={24} />
          Gantry
        </button>
        <span className="text-edge">/</span>
        <h1 className="truncate font-medium">{current === "yaml" ? PROJECT_FILE : <ProjectName />}</h1>
        <span className="max-sm:hidden">
          <CommandsButton />
        </span>
      </div>
      <nav aria-label="View" className="flex rounded-lg bg-hover p-0.5">
        {SCREENS.map(({ screen, label }) => (
          <button
            key={screen}
            type="button"
            aria-current={screen === current}
            className={`h-7 w-19 rounded-md font-medium ${screen === current ? "bg-panel shadow-card dark:bg-line" : "text-muted hover:text-ink"}`}
            onClick={() => show({ screen })}
          >
            {label}
          </button>
        ))}
      </nav>
      <div className="flex items-center justify-end gap-0.5 max-lg:col-span-2 max-lg:flex-wrap">
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
        <span className="mx-1.5 h-5 border-l border-line" />
        <OpenButton />
        <Button look="quiet" icon={FileDown} title="Save gantry.yaml alone" onClick={saveProjectFile}>
          Save YAML
        </Button>
        <span className="mx-1">
          <TryButton />
        </span>
        <DownloadButton />
      </div>
    </header>
  );
}
