import { loadRoutes } from "../../lib/catalog/operations.ts";
import type { Plan, StepPlan } from "../../lib/engine/plan.ts";
import { createPracticeWorkspace } from "../../lib/practice/workspace.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";
import { RELAY_CREDENTIALS, relayTransport } from "../../lib/rehearsal/relay.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import { createClient, type Workspace } from "../../lib/rocketchat/client.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { furnishFor } from "../../lib/trial/event.ts";
import { namesIn } from "../../lib/trial/furnisher.ts";
import { isModelled } from "../../lib/trial/modelled.ts";
import { staged } from "../../lib/trial/stage.ts";
import { StandIns } from "../../lib/trial/stand-ins.ts";
import type { Job } from "./protocol.ts";

/** The workspace of one run. */
export interface Venue {
  routes: Routes;
  open(signal: AbortSignal): Workspace;
  /** It answers this call from a schema. */
  makesUp(operation: string, input: Fields): boolean;
  /** Stand-ins for the project's variables. */
  env: Record<string, string>;
}

export async function venueOf(plan: Plan, steps: StepPlan[], live: Job["live"], event?: Fields): Promise<Venue> {
  // The chat names its rooms.
  const routes = await loadRoutes([...operationsOf(steps), "rooms.info"]);
  const standIns = new StandIns(plan);
  const env = standIns.environment();
  if (live) {
    const headers = { authorization: `Bearer ${live.token}` };
    const transport = relayTransport((body, signal) =>
      fetch("/api/live/relay", { method: "POST", headers, body, signal }),
    );
    // No stand-in may reach the real workspace. A secret goes only into an `http` step, which is not sent.
    for (const { name, secret } of plan.env) if (!secret) delete env[name];
    return { routes, env, open: createClient({ ...RELAY_CREDENTIALS, routes, transport }).open, makesUp: () => false };
  }
  const practice = createPracticeWorkspace();
  furnishFor(event, practice.store);
  const origins = { given: new Set<string>(), madeUp: namesIn(event) };
  return {
    routes,
    env,
    open: staged(practice, { steps, routes, standIns, origins, responses: await sampleResponses(steps, routes) }),
    makesUp: (operation, input) => !isModelled(practice, routes, operation, input),
  };
}
