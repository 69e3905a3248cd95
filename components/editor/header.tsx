import { FileDown, Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { DownloadButton } from "../files/download-button.tsx";
import { OpenButton } from "../files/open-button.tsx";
import { saveProjectFile } from "../files/save-file.ts";
import { history, redo, undo } from "../store/project.ts";
import { show, useView } from "../store/view.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";

const SCREENS = [
  { screen: "canvas", label: "Canvas" },
  { screen: "yaml", label: "YAML" },
] as const;

export function Header({ name = "…" }: { name?: string }): ReactNode {
  const current = useView((view) => view.screen);
  const canUndo = useStore(history, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(history, ({ futureStates }) => futureStates.length > 0);
  return (
    <header className="nokey grid h-12 shrink-0 grid-cols-[1fr_auto_1fr] items-center gap-4 border-b border-line bg-panel pr-3 pl-4">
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
        <h1 className="truncate font-medium">{name}</h1>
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
      <div className="flex items-center justify-end gap-0.5">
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
