import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { deleteElements } from "../canvas/gestures.ts";
import { DataPanel } from "../data/data-panel.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { triggerIndexOf, triggersOf } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";
import { Button } from "../ui/button.tsx";
import { SidePanel } from "../ui/side-panel.tsx";
import { Tab } from "../ui/tab.tsx";
import { ProjectForm } from "./project/project-form.tsx";
import { ProjectContext } from "./project-context.ts";
import { StepForm } from "./step-form.tsx";
import { TriggerForm } from "./triggers/trigger-form.tsx";
import { WorkflowForm } from "./workflow/workflow-form.tsx";

function SeveralSteps({ open, ids }: { open: OpenWorkflow; ids: string[] }): ReactNode {
  return (
    <div className="flex flex-col items-start gap-3 p-4">
      <h2 className="font-semibold">{ids.length} steps are selected</h2>
      <p className="text-muted">Drag them, or move them with the arrow keys. Select one alone to edit it.</p>
      <Button icon={Trash2} onClick={() => deleteElements(open, ids, [])}>
        Delete these steps
      </Button>
    </div>
  );
}

function Contents({ project, open }: { project: Project; open?: OpenWorkflow }): ReactNode {
  const selectedIds = useView((view) => view.selectedIds);
  const settings = useView((view) => view.settings);
  const steps = open?.workflow.steps ?? [];
  const stepIndex = selectedIds.length === 1 ? steps.findIndex(({ id }) => id === selectedIds[0]) : -1;
  const step = steps[stepIndex];
  if (open && step) return <StepForm key={stepIndex} open={open} step={step} stepIndex={stepIndex} />;
  const triggerIndex = selectedIds.length === 1 ? triggerIndexOf(selectedIds[0] ?? "") : undefined;
  const trigger = open && triggerIndex !== undefined && triggersOf(open.workflow)[triggerIndex];
  if (trigger) return <TriggerForm key={triggerIndex} open={open} trigger={trigger} index={triggerIndex} />;
  const selection = new Set(selectedIds);
  const ids = steps.map(({ id }) => id).filter((id) => selection.has(id));
  if (open && ids.length > 1) return <SeveralSteps open={open} ids={ids} />;

  const showsWorkflow = open !== undefined && settings === "workflow";
  return (
    <>
      <nav aria-label="Settings" className="flex h-10 shrink-0 border-b border-line px-1.5">
        {open && (
          <Tab current={showsWorkflow} onClick={() => show({ settings: "workflow" })}>
            Workflow
          </Tab>
        )}
        <Tab current={!showsWorkflow} onClick={() => show({ settings: "project" })}>
          Project
        </Tab>
      </nav>
      {showsWorkflow ? <WorkflowForm open={open} /> : <ProjectForm project={project} />}
      <DataPanel project={project} />
    </>
  );
}

export function Inspector(props: { project: Project; open?: OpenWorkflow }): ReactNode {
  return (
    <SidePanel label="Inspector">
      <ProjectContext value={props.project}>
        <Contents {...props} />
      </ProjectContext>
    </SidePanel>
  );
}
