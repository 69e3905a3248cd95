import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { show, useView } from "../store/view.ts";
import { Tab } from "../ui/tab.tsx";
import { ProjectForm } from "./project-form.tsx";
import { StepForm } from "./step-form.tsx";
import { WorkflowForm } from "./workflow-form.tsx";

function Contents({ project, open }: { project: Project; open?: OpenWorkflow }): ReactNode {
  const selectedIds = useView((view) => view.selectedIds);
  const settings = useView((view) => view.settings);
  const steps = open?.workflow.steps ?? [];
  const stepIndex = selectedIds.length === 1 ? steps.findIndex(({ id }) => id === selectedIds[0]) : -1;
  const step = steps[stepIndex];
  if (open && step) return <StepForm key={stepIndex} open={open} step={step} stepIndex={stepIndex} />;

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
    </>
  );
}

export function Inspector(props: { project: Project; open?: OpenWorkflow }): ReactNode {
  return (
    // `nokey` keeps Backspace and Delete in here from deleting the selected step.
    <aside aria-label="Inspector" className="nokey flex w-92 shrink-0 flex-col border-l border-line bg-panel 2xl:w-110">
      <Contents {...props} />
    </aside>
  );
}
