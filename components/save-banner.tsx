import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { saveProjectFile } from "./files/save-file.ts";
import { useProject } from "./store/project.ts";
import { loadSaved, overwriteSaved, type SaveStatus, useSaving } from "./store/saving.ts";
import { Button } from "./ui/button.tsx";

const TROUBLES: Record<Exclude<SaveStatus, "saved">, { message: string; choices: Record<string, () => void> }> = {
  failed: {
    message: "This browser's storage is full or turned off, so a reload would lose your changes.",
    choices: { "Save gantry.yaml": saveProjectFile },
  },
  conflict: {
    message: "Another tab has changed the saved project. This tab saves nothing until you choose.",
    choices: { "Load the other tab's version": loadSaved, "Keep this version": overwriteSaved },
  },
  foreign: {
    message:
      "This browser holds a project that another version of Gantry saved. Nothing is saved over it unless you say so.",
    choices: { "Save over it": overwriteSaved },
  },
};

export function SaveBanner(): ReactNode {
  const { status } = useSaving();
  const isOpen = useProject(({ text }) => text !== null);
  if (status === "saved" || !isOpen) return null;
  const { message, choices } = TROUBLES[status];
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 border-b border-warning/30 bg-warning/10 px-4 py-2">
      <TriangleAlert size={16} className="shrink-0 text-warning" />
      <p className="min-w-60 flex-1">{message}</p>
      {Object.entries(choices).map(([label, choose]) => (
        <Button key={label} onClick={choose}>
          {label}
        </Button>
      ))}
    </div>
  );
}
