import { use, useEffect, useState } from "react";
import type { Workflow } from "../../lib/project/schema.ts";
import type { Site } from "../code/site.ts";
import { ProjectContext } from "../inspector/project-context.ts";
import { type Evaluated, type RunScope, useLastRun, valueInLastRun } from "../run/last-run.ts";
import { notifyError } from "../store/notice.ts";

/** The last test run of the workflow in which the code stands. */
export function useRunAt(site: Site | undefined): RunScope | undefined {
  const name = useWorkflowAt(site)?.name;
  return useLastRun(({ scopes }) => (name === undefined ? undefined : scopes.get(name)));
}

function useWorkflowAt(site: Site | undefined): Workflow | undefined {
  const project = use(ProjectContext);
  return site && "workflowIndex" in site ? project?.workflows[site.workflowIndex] : undefined;
}

/** What the code gives with the data of that run. The old answer stays while a new one is worked out. */
export function useLastValue(
  site: Site | undefined,
  code: string | undefined,
  isScript = false,
): Evaluated | undefined {
  const workflow = useWorkflowAt(site);
  const run = useRunAt(site);
  const step = site?.kind === "step" && !site.isLoopList ? workflow?.steps[site.index] : undefined;
  const loop = step && "forEach" in step ? step : undefined;
  const name = workflow?.name;
  const [evaluated, setEvaluated] = useState<Evaluated>();
  useEffect(() => {
    if (!run || name === undefined || code === undefined) return setEvaluated(undefined);
    let isWanted = true;
    valueInLastRun(code, { workflow: name, loop, isScript }).then(
      (answer) => isWanted && setEvaluated(answer),
      notifyError,
    );
    return () => {
      isWanted = false;
    };
  }, [run, name, code, loop, isScript]);
  return evaluated;
}
