import { randomUUID } from "node:crypto";
import type { RunError } from "../../../lib/engine/outcome.ts";
import type { TriggerPlan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import { rendererOver } from "../../../lib/engine/trigger.ts";
import type { NewRun } from "../store/store.ts";
import { hashOf, type KeptPlan } from "./plans.ts";

/** A run, wherever it is in its life. */
export interface Job {
  id: string;
  kept: KeptPlan;
  workflow: WorkflowPlan;
  trigger: string;
  retries?: number;
}

/** A stored run's `input`. With a `fault`, its trigger could not make arguments, and it can only fail. */
export interface Input {
  args?: unknown;
  fault?: RunError;
}

export const ON_FAILURE = "onFailure";

export const newJob = (kept: KeptPlan, workflow: WorkflowPlan, trigger: string): Job => ({
  id: randomUUID().slice(-17).replace("-", ""),
  kept,
  workflow,
  trigger,
});

export function labelOf(trigger: TriggerPlan): string {
  if (trigger.type === "event") return trigger.event;
  if (trigger.type === "command") return `/${trigger.command}`;
  return trigger.type === "webhook" ? `/hooks/${trigger.path}` : trigger.type;
}

/** The keys that keep other runs of its workflow from living beside it. */
export async function keysOf(job: Job, params: unknown, ports: Ports): Promise<NewRun["exclusive"]> {
  const { workflow, kept, trigger } = job;
  const { name, singleton } = workflow;
  const keys: NewRun["exclusive"] = trigger === "schedule" ? [{ key: hashOf(name), onConflict: "wait" }] : [];
  if (!singleton) return keys;
  const key = await rendererOver({ params }, kept.plan, workflow, ports).text(singleton.key, "singleton.key");
  return [...keys, { key: hashOf(JSON.stringify([name, key])), onConflict: singleton.onConflict }];
}

export function newRunOf(job: Job, input: Input, exclusive: NewRun["exclusive"], delivery?: unknown[]): NewRun {
  const { id, workflow, trigger, kept } = job;
  return {
    id,
    workflow: workflow.name,
    trigger,
    input,
    plan: kept.stored,
    exclusive,
    delivery: delivery && hashOf(JSON.stringify([workflow.name, trigger, ...delivery])),
  };
}
