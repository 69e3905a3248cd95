import { environmentOf } from "./environment.ts";
import type { MappedTriggerPlan, Plan, WorkflowPlan } from "./plan.ts";
import type { Ports } from "./ports.ts";
import { createRenderer, type Renderer } from "./render.ts";

/** Evaluates outside a run. `env` and `self` are in scope beside `values`. */
export function rendererOver(
  values: Record<string, unknown>,
  plan: Plan,
  owner: Pick<WorkflowPlan, "params">,
  ports: Ports,
): Renderer {
  const run = { ports, workspace: () => ports.openWorkspace(new AbortController().signal) };
  return createRenderer(run, owner, { ...values, env: environmentOf(plan, ports, "public") });
}

/** The arguments with which an event starts a workflow, or nothing when the trigger's `when` filters it out. */
export async function argumentsFor(
  plan: Plan,
  workflow: WorkflowPlan,
  trigger: MappedTriggerPlan,
  event: unknown,
  ports: Ports,
): Promise<Record<string, unknown> | undefined> {
  const renderer = rendererOver({ event }, plan, workflow, ports);
  if (trigger.when !== undefined && !(await renderer.expression(trigger.when))) return undefined;
  return renderer.fields(trigger.params);
}
