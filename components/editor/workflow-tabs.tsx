import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { useChecking } from "../problems/checking.ts";
import { placeOf } from "../problems/place.ts";
import { SeverityIcon } from "../problems/problem-text.tsx";
import { showWorkflow } from "../store/view.ts";
import { addWorkflow } from "../store/workflows.ts";
import { IconButton } from "../ui/button.tsx";
import { Tab } from "../ui/tab.tsx";

export function WorkflowTabs({ project, openIndex }: { project: Project; openIndex?: number }): ReactNode {
  const problems = useChecking((checking) => checking.problems);
  // Errors stand first, and in a map the last entry wins.
  const severities = new Map(
    problems.toReversed().map(({ path, severity }) => [placeOf(path).workflowIndex, severity]),
  );
  return (
    <nav aria-label="Workflows" className="flex h-10 shrink-0 items-center gap-1 border-b border-line bg-panel px-2">
      <div className="flex h-full overflow-x-auto">
        {project.workflows.map(({ name }, index) => {
          const severity = severities.get(index);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two workflows can share a name until that is fixed.
            <Tab key={index} current={index === openIndex} onClick={() => showWorkflow(index)}>
              {name}
              {severity && <SeverityIcon severity={severity} />}
            </Tab>
          );
        })}
      </div>
      <IconButton icon={Plus} label="Add a workflow" onClick={() => addWorkflow(project)} />
    </nav>
  );
}
