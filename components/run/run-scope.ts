import type { StepReport } from "../../lib/engine/outcome.ts";
import type { Plan, WorkflowPlan } from "../../lib/engine/plan.ts";
import type { Ports } from "../../lib/engine/ports.ts";
import { conform } from "../../lib/engine/schema.ts";
import { MemoryStates } from "../../lib/engine/states.ts";
import { rendererOver } from "../../lib/engine/trigger.ts";
import type { RunScope } from "./last-run.ts";
import type { Memory } from "./protocol.ts";

interface Known extends Pick<RunScope, "event" | "env"> {
  args?: unknown;
  /** Of the workflow's own steps. */
  reports: StepReport[];
  /** As it was before the run. */
  memory: Memory;
}

/** What the run's templates could read. A part that the run failed on is left out. */
export async function scopeOf(plan: Plan, workflow: WorkflowPlan, known: Known, ports: Ports): Promise<RunScope> {
  const { args, reports, memory, event, env } = known;
  const steps = Object.fromEntries(
    reports.map(({ step, result, status, errors }) => [step, { result, status, errors }]),
  );
  const scope: RunScope = { steps, event, env };
  try {
    scope.params = args && conform(workflow.params, args);
    const { text, value } = rendererOver({ params: scope.params }, plan, workflow, ports);
    const { state } = workflow;
    if (state) {
      const stored = await new MemoryStates(memory).read({ name: state.name, key: await text(state.key, "key") });
      scope.state = stored ? stored.value : await value(state.default, "default");
    }
    scope.self = await value("{{self}}", "self");
  } catch {
    // The run's own result has said why.
  }
  return scope;
}
