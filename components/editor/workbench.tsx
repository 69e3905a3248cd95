import { Plus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { Canvas } from "../canvas/canvas.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { Palette } from "../pickers/palette.tsx";
import { DraftPanel } from "../prompt/draft-panel.tsx";
import { PromptBox } from "../prompt/prompt-box.tsx";
import { type OpenWorkflow, openWorkflowOf } from "../store/document.ts";
import { useProposal } from "../store/proposal.ts";
import { useView } from "../store/view.ts";
import { addWorkflow } from "../store/workflows.ts";
import { Button } from "../ui/button.tsx";
import { SidePanel } from "../ui/side-panel.tsx";
import { previewOf } from "./preview.ts";
import { RunDock } from "./run-dock.tsx";
import { WorkflowTabs } from "./workflow-tabs.tsx";

function Side({ project, open }: { project: Project; open?: OpenWorkflow }): ReactNode {
  const { proposal } = useProposal();
  const adding = useView((view) => view.adding);
  if (proposal) {
    return (
      <SidePanel label="Proposal">
        <proposal.Panel />
      </SidePanel>
    );
  }
  if (!adding || !open) return <Inspector project={project} open={open} />;
  return (
    <SidePanel label="Palette">
      <Palette key={JSON.stringify(adding)} placement={adding} />
    </SidePanel>
  );
}

export function Workbench({ project: own }: { project: Project }): ReactNode {
  const { proposal } = useProposal();
  const workflowIndex = useView((view) => view.workflowIndex);
  const dock = useView((view) => view.dock);
  const project = useMemo(() => (proposal ? previewOf(proposal, own) : own), [proposal, own]);
  const open = useMemo(() => openWorkflowOf(project, workflowIndex), [project, workflowIndex]);
  const isPreview = proposal !== undefined;
  const key = `${open?.workflowIndex}/${isPreview}`;
  return (
    <>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <WorkflowTabs project={project} open={open} />
        <div className="flex min-h-28 flex-1">
          {open ? (
            <Canvas key={key} open={open} isPreview={isPreview} />
          ) : (
            <div className="m-auto flex flex-col items-center gap-3">
              <p className="text-base font-semibold">This project has no workflows</p>
              <Button icon={Plus} disabled={isPreview} onClick={() => addWorkflow(project)}>
                Add a workflow
              </Button>
            </div>
          )}
        </div>
        {dock === "run" && open && !isPreview ? (
          <RunDock open={open} />
        ) : (
          <div className="nokey flex max-h-1/2 shrink-0 flex-col gap-2 border-t border-line bg-panel px-3 py-2">
            <DraftPanel purpose="change" />
            <PromptBox purpose="change" />
          </div>
        )}
      </div>
      <Side key={key} project={project} open={open} />
    </>
  );
}
