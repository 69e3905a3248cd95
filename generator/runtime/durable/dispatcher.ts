import type { RunError } from "../../../lib/engine/outcome.ts";
import type { MappedTriggerPlan, WorkflowPlan } from "../../../lib/engine/plan.ts";

/** One event for one trigger. */
export type Delivery = [
  workflow: WorkflowPlan,
  /** One of the workflow's own. */
  trigger: MappedTriggerPlan,
  event: unknown,
  /** The same in each attempt of the sender. Each trigger runs once for it. */
  deliveryId?: string,
];

/** No run was started. */
export type Dismissal =
  /** By `when`, with no write to the store. */
  | { status: "filtered" }
  | { status: "repeat"; runId: string }
  /** By `singleton`, since that run is live. */
  | { status: "skipped"; runId: string }
  /** Only for a schedule, whose last run is still live. */
  | { status: "busy" }
  /** The trigger's `when` or `params` failed on this event, or gave what the workflow does not take. */
  | { status: "unfit"; message: string };

export type Acceptance = Dismissal | { status: "accepted"; runId: string };

export type Answer =
  | Dismissal
  | { status: "answered"; output: Record<string, unknown> }
  /** The output depends on a long wait or a question. The run goes on, and nobody gets its output. */
  | { status: "waiting"; runId: string }
  | { status: "failed" | "declined"; errors: RunError[] };

/** Turns events into runs. Both methods reject only for what may pass, so that the sender should try again. */
export interface Dispatcher {
  /** Resolves once the run is stored. */
  accept(...delivery: Delivery): Promise<Acceptance>;
  /**
   * Gives the output as soon as the steps of `answerAfter` have ended, while the others go on. A workflow that only
   * reads and computes is not stored.
   */
  answer(...delivery: Delivery): Promise<Answer>;
}
