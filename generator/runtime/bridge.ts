import type { RunError } from "../../lib/engine/outcome.ts";
import type { EventTriggerPlan, Plan, WorkflowPlan } from "../../lib/engine/plan.ts";
import type { Ports } from "../../lib/engine/ports.ts";
import { startRun } from "../../lib/engine/run.ts";
import { argumentsFor } from "../../lib/engine/trigger.ts";
import type { Delivery } from "./bridge-protocol.ts";
import { readDelivery, refuse, TOLERANCE_MS } from "./bridge-request.ts";
import type { Bridge, Environment } from "./definition.ts";
import { ExpiringMap } from "./expiring-map.ts";
import { log, messageOf } from "./log.ts";

/** An id outlives its request's signature, which may have come from a clock that runs ahead. */
const REMEMBERED = { size: 20_000, lifetimeMs: 2 * TOLERANCE_MS };
/** A login can change the server's user while it runs. Asking more often would meet Rocket.Chat's rate limit. */
const OWN_USER = { size: 1, lifetimeMs: 10_000 };

interface Listener {
  workflow: WorkflowPlan;
  trigger: EventTriggerPlan;
}

/** Starts the workflows of each event that the App delivers. Their runs go on in memory after the answer. */
export function createBridge(plan: Plan, ports: Ports, env: Environment): Bridge {
  const seen = new ExpiringMap<true>(REMEMBERED);
  const isOwnMessage = ownMessageTest(ports);
  const listeners = plan.workflows.flatMap((workflow) =>
    workflow.triggers.flatMap((trigger) => (trigger.type === "event" ? [{ workflow, trigger }] : [])),
  );

  async function respond({ workflow, trigger }: Listener, delivery: Delivery): Promise<void> {
    // An error may quote a message, whose line breaks must not start new lines of the log.
    const report = (text: string): void =>
      log(`${workflow.name}, on ${delivery.event} (${delivery.id}): ${text}`.replace(/[\s\p{Cc}]+/gu, " "));
    try {
      if (!trigger.includeOwn && (await isOwnMessage(delivery))) return;
      const args = await argumentsFor(plan, workflow, trigger, delivery.payload, ports);
      if (!args) return;
      const outcome = await startRun(plan, workflow.name, args, ports).next();
      if (outcome.status === "failed" || outcome.status === "partial") {
        report(`the run ended ${outcome.status}. ${outcome.errors?.map(describe).join(" | ")}`);
      }
    } catch (error) {
      report(`the trigger started no run. ${messageOf(error)}`);
    }
  }

  return async (request) => {
    const delivery = await readDelivery(request, env.BRIDGE_SECRET);
    if (delivery instanceof Response) return delivery;
    const matching = listeners.filter(({ trigger }) => trigger.event === delivery.event);
    if (matching.length === 0) {
      return refuse(
        422,
        `No workflow here has a trigger for ${delivery.event}. Upload the App built with this server.`,
      );
    }
    if (!seen.get(delivery.id)) {
      seen.set(delivery.id, true);
      for (const listener of matching) void respond(listener, delivery);
    }
    return new Response(null, { status: 202 });
  };
}

/**
 * Only a message has a `sender`. When the server's user cannot be looked up the test rejects, since a workflow that
 * answered its own messages would never stop.
 */
function ownMessageTest(ports: Ports): (delivery: Delivery) => Promise<boolean> {
  const lookups = new ExpiringMap<Promise<unknown>>(OWN_USER);
  return async ({ fromApp, payload }) => {
    if (fromApp || !payload.sender) return fromApp;
    const known = lookups.get("self");
    const self = known ?? ports.openWorkspace(new AbortController().signal).self();
    if (!known) lookups.set("self", self);
    try {
      // The Apps-Engine and the REST API each have their own name for a user's id.
      return (payload.sender as { id: string }).id === ((await self) as { _id: string })._id;
    } catch (error) {
      lookups.delete("self");
      throw new Error(`Cannot tell whether the message is the server's own: ${messageOf(error)}`);
    }
  };
}

function describe({ step, item, message }: RunError): string {
  return step ? `${step}${item === undefined ? "" : `[${item}]`}: ${message}` : message;
}
