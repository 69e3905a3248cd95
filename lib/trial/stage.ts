import type { StepPlan } from "../engine/plan.ts";
import type { PracticeWorkspace } from "../practice/workspace.ts";
import { createClient, type Workspace } from "../rocketchat/client.ts";
import { fetchTransport } from "../rocketchat/fetch-transport.ts";
import type { Routes } from "../rocketchat/route.ts";
import { Furnisher, type Origins } from "./furnisher.ts";
import { isModelled } from "./modelled.ts";
import type { StandIns } from "./stand-ins.ts";

export interface Scene {
  /** All that the run can reach. */
  steps: StepPlan[];
  routes: Routes;
  /** By operation, for those that the practice workspace does not model. */
  responses?: Record<string, unknown>;
  standIns: StandIns;
  origins: Origins;
}

/** The real client on the practice workspace, which gains what calls name. Unmodelled operations get a sample. */
export function staged(practice: PracticeWorkspace, scene: Scene): (signal: AbortSignal) => Workspace {
  const { routes, responses = {}, standIns } = scene;
  const client = createClient({ ...practice.credentials, routes, transport: fetchTransport(practice.fetch) });
  const furnisher = new Furnisher(practice.store, scene.origins);
  const apiSteps = scene.steps.filter((step) => step.type === "api_call");
  const callersOf = Map.groupBy(apiSteps, (step) => step.operationId);
  return (signal) => {
    const workspace = client.open(signal);
    return {
      self: workspace.self,
      async call(operation, input, options) {
        const callers = callersOf.get(operation) ?? [];
        if (!isModelled(practice, routes, operation, input)) return standIns.responseOf(callers, responses[operation]);
        furnisher.prepare(operation, input);
        return standIns.withCustomFields(callers, await workspace.call(operation, input, options));
      },
    };
  };
}
