import { FileDown, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { DownloadButton } from "../files/download-button.tsx";
import { OpenButton } from "../files/open-button.tsx";
import { PROJECT_FILE, saveProjectFile } from "../files/save-file.ts";
import { useShownProject } from "../store/document.ts";
import { history, redo, undo, usePending } from "../store/project.ts";
import { show, useView } from "../store/view.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";

const SCREENS = [
  { screen: "canvas", label: "Canvas" },
  { screen: "yaml", label: "YAML" },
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
  return (
    <header className="nokey grid shrink-0 grid-cols-[1fr_auto] items-center gap-x-4 gap-y-1 border-b border-line bg-panel py-1.75 pr-3 pl-4 md:h-12 md:grid-cols-[1fr_auto_1fr]">
      <div className="flex min-w-0 items-center gap-2">
        <button
          type="button"
          title="Start screen: a new draft, examples"
          className="flex items-center gap-2 rounded-md text-[15px] font-semibold"
          onClick={() => show({ screen: "start" })}
        >
          <Logo size={24} />
          Gantry
        </button>
        <span className="text-edge">/</span>
        <h1 className="truncate font-medium">{current === "yaml" ? PROJECT_FILE : <ProjectName />}</h1>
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
      <div className="flex items-center justify-end gap-0.5 max-md:col-span-2 max-md:flex-wrap">
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
        <span className="mx-1.5 h-5 border-l border-line" />
        <OpenButton look="quiet" />
        <Button look="quiet" icon={FileDown} title="Save gantry.yaml alone" onClick={saveProjectFile}>
          Save YAML
        </Button>
        <span className="w-1.5" />
        <DownloadButton />
      </div>
    </header>
  );
}
