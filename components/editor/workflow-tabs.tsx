import { Diff, Plus, Settings2, Workflow } from "lucide-react";
import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { kindOf } from "../inspector/steps/kinds.ts";
import { useChecking } from "../problems/checking.ts";
import { placeOf } from "../problems/place.ts";
import { SeverityIcon } from "../problems/problem-text.tsx";
import { type Command, useCommands } from "../store/commands.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { useProposal } from "../store/proposal.ts";
import { show, showWorkflow } from "../store/view.ts";
import { addWorkflow } from "../store/workflows.ts";
import { IconButton } from "../ui/button.tsx";
import { Tab } from "../ui/tab.tsx";

function placesIn(project: Project, open: OpenWorkflow | undefined): Omit<Command, "group">[] {
  const settings = (["workflow", "project"] as const).map((settings) => ({
    title: `Settings of the ${settings}`,
    icon: Settings2,
    run: () => {
      const pointer = settings === "project" ? "/name" : `/workflows/${open?.workflowIndex}/name`;
      show({ selectedIds: [], settings, target: { pointer } });
    },
  }));
  const workflows = project.workflows.map(({ name }, index) => ({
    title: `Workflow ${name}`,
    icon: Workflow,
    run: () => showWorkflow(index),
  }));
  const steps = (open?.workflow.steps ?? []).map(({ id, type, label }) => ({
    title: label ? `Step ${id}: ${label}` : `Step ${id}`,
    icon: kindOf(type).icon,
    run: () => show({ selectedIds: [id], focus: { id } }),
  }));
  return [...settings, ...workflows, ...steps];
}

export function WorkflowTabs({ project, open }: { project: Project; open?: OpenWorkflow }): ReactNode {
  const problems = useChecking((checking) => checking.problems);
  const { proposal } = useProposal();
  // Errors stand first, and in a map the last entry wins.
  const severities = new Map(
    problems.toReversed().map(({ path, severity }) => [placeOf(path).workflowIndex, severity]),
  );
  useCommands(() => [
    !proposal && { title: "Add a workflow", group: "Add", icon: Plus, run: () => addWorkflow(project) },
    ...placesIn(project, open).map((place): Command => ({ ...place, group: "Go to" })),
  ]);
  return (
    <nav aria-label="Workflows" className="flex h-10 shrink-0 items-center gap-1 border-b border-line bg-panel px-2">
      <div className="flex h-full overflow-x-auto">
        {project.workflows.map(({ name }, index) => {
          const severity = proposal ? undefined : severities.get(index);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two workflows can share a name until that is fixed.
            <Tab key={index} current={index === open?.workflowIndex} onClick={() => showWorkflow(index)}>
              {name}
              {severity && <SeverityIcon severity={severity} />}
              {Boolean(proposal?.changes.get(name)?.size) && (
                <Diff role="img" aria-label="has changes" size={13} className="text-warning" />
              )}
            </Tab>
          );
        })}
      </div>
      {!proposal && <IconButton icon={Plus} label="Add a workflow" onClick={() => addWorkflow(project)} />}
    </nav>
  );
}
