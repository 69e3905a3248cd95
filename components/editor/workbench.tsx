import { Plus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { Canvas } from "../canvas/canvas.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { DraftPanel } from "../prompt/draft-panel.tsx";
import { PromptBox } from "../prompt/prompt-box.tsx";
import { openWorkflowOf } from "../store/document.ts";
import { useView } from "../store/view.ts";
import { addWorkflow } from "../store/workflows.ts";
import { Button } from "../ui/button.tsx";
import { WorkflowTabs } from "./workflow-tabs.tsx";

export function Workbench({ project }: { project: Project }): ReactNode {
  const workflowIndex = useView((view) => view.workflowIndex);
  const opened = useView((view) => view.opened);
  const open = useMemo(() => openWorkflowOf(project, workflowIndex), [project, workflowIndex]);
  const key = `${opened}/${open?.workflowIndex}`;
  return (
    <>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <WorkflowTabs project={project} openIndex={open?.workflowIndex} />
        <div className="flex min-h-0 flex-1">
          {open ? (
            <Canvas key={key} open={open} />
          ) : (
            <div className="m-auto flex flex-col items-center gap-3">
              <p className="text-base font-semibold">This project has no workflows</p>
              <Button icon={Plus} onClick={() => addWorkflow(project)}>
                Add a workflow
              </Button>
            </div>
          )}
        </div>
        <div className="nokey flex max-h-1/2 shrink-0 flex-col gap-2 border-t border-line bg-panel px-3 py-2">
          <DraftPanel purpose="change" />
          <PromptBox purpose="change" />
        </div>
      </div>
      <Inspector key={key} project={project} open={open} />
    </>
  );
}
