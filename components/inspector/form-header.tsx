import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { deleteElements } from "../canvas/gestures.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { show } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";

interface FormHeaderProps {
  open: OpenWorkflow;
  /** On the canvas. */
  id: string;
  noun: "step" | "trigger";
  icon: ReactNode;
  title: string;
  actions?: ReactNode;
}

export function FormHeader({ open, id, noun, icon, title, actions }: FormHeaderProps): ReactNode {
  return (
    <header className="flex h-10 shrink-0 items-center border-b border-line pr-1.5 pl-4">
      {icon}
      <h2 className="flex-1 truncate px-2 font-semibold">{title}</h2>
      {actions}
      <IconButton icon={Trash2} label={`Delete the ${noun}`} onClick={() => deleteElements(open, [id], [])} />
      <IconButton
        icon={X}
        label="Back to the workflow"
        onClick={() => show({ selectedIds: [], settings: "workflow" })}
      />
    </header>
  );
}
