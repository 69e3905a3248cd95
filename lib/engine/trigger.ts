import { environmentOf } from "./environment.ts";
import type { EventTriggerPlan, Plan, WorkflowPlan } from "./plan.ts";
import type { Ports } from "./ports.ts";
import { createRenderer } from "./render.ts";

/** The arguments with which an event starts a workflow, or nothing when the trigger's `when` filters it out. */
export async function argumentsFor(
  plan: Plan,
  workflow: WorkflowPlan,
  trigger: EventTriggerPlan,
  event: unknown,
  ports: Ports,
): Promise<Record<string, unknown> | undefined> {
  const run = { ports, workspace: () => ports.openWorkspace(new AbortController().signal) };
  const renderer = createRenderer(run, workflow, { event, env: environmentOf(plan, ports, "public") });
  if (trigger.when !== undefined && !(await renderer.expression(trigger.when))) return undefined;
  return renderer.fields(trigger.params);
}
