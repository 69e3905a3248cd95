import type { Run } from "../../../lib/engine/outcome.ts";
import type { WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import type { RunOptions } from "../../../lib/engine/run.ts";
import type { OpenRoutes } from "../http/open-route.ts";
import type { Dispatcher } from "./dispatcher.ts";

export type Start = (args: unknown, ports: Ports, options?: RunOptions) => Run;

/** All that needs the store. */
export interface Durable extends Dispatcher {
  /** Gives the way to start a stored run for a caller who waits for it. Without `mayPark`, long waits are refused. */
  starter(workflow: WorkflowPlan, mayPark: boolean): Promise<Start>;
  hooks: OpenRoutes;
  /** For `--http`: runs the schedules, and tells other processes that a server stays up. */
  serve(): Promise<void>;
  /** Lets requests under way end, hands the runs back to the store, and closes it. */
  stop(): Promise<void>;
}
