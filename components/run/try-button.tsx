import { Play, StepForward } from "lucide-react";
import type { ReactNode } from "react";
import { useCommands } from "../store/commands.ts";
import { triggerIndexOf } from "../store/triggers.ts";
import { useView } from "../store/view.ts";
import { Button } from "../ui/button.tsx";
import { tryWorkflow } from "./try-workflow.ts";

export function TryButton(): ReactNode {
  useCommands(() => {
    const [id, another] = useView.getState().selectedIds;
    const isOneStep = id !== undefined && another === undefined && triggerIndexOf(id) === undefined;
    return [
      { title: "Try the workflow", group: "Try", icon: Play, keys: "mod+enter", run: () => tryWorkflow() },
      isOneStep && { title: "Run up to this step", group: "Selection", icon: StepForward, run: () => tryWorkflow(id) },
    ];
  });
  return (
    <Button icon={Play} title="Run this workflow, and see what each step does" onClick={() => tryWorkflow()}>
      Try it
    </Button>
  );
}
