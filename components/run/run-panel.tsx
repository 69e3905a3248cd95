import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { OpenWorkflow } from "../store/document.ts";
import { show } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";

export function RunPanel({ open }: { open: OpenWorkflow }): ReactNode {
  return (
    <header className="flex h-10 items-center justify-between px-3">
      <h2 className="font-medium">{open.workflow.name}</h2>
      <IconButton icon={X} label="Close the test run" onClick={() => show({ dock: "prompt" })} />
    </header>
  );
}
