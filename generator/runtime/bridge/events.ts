import { setTimeout as pause } from "node:timers/promises";
import type { EventTriggerPlan, Plan } from "../../../lib/engine/plan.ts";
import type { Dispatcher } from "../durable/dispatcher.ts";
import type { OpenReply } from "../http/open-route.ts";
import { type Listener, listenersOf } from "./listeners.ts";
import { createPairing, type Way } from "./pairing.ts";
import type { Delivery } from "./protocol.ts";
import { fieldsOf, refuse } from "./request.ts";
import { reactionTo, verdictOn } from "./verdict.ts";

/** It has a body, since Rocket.Chat takes an empty one for an integration's failure. */
export const ACCEPTED: OpenReply = { status: 202, body: {} };

/** Where both ways report, the App's event should be the one that runs, since it holds more. */
const APP_HEAD_START_MS = 1000;

/** Takes Apps-Engine events, whichever way they come. */
export interface Events {
  listeners: Map<string, Listener<EventTriggerPlan>[]>;
  /** Those that do not ignore a message as the server's or the App's own. */
  listenersFor(delivery: Omit<Delivery, "id" | "type">): Listener<EventTriggerPlan>[];
  /** For a post-event it resolves once its runs are stored. */
  take(delivery: Delivery, way: Way): Promise<OpenReply>;
}

export function createEvents(plan: Plan, dispatcher: Dispatcher, ownId: () => string | undefined): Events {
  const listeners = listenersOf(plan, "event", ({ event }) => event);
  const pairedId = createPairing();
  let hasHeardApp = false;

  const listenersFor: Events["listenersFor"] = ({ name, fromApp, payload }) => {
    // Only a message has a sender.
    const senderId = fieldsOf(payload.sender).id;
    const isOwn = fromApp || (senderId !== undefined && senderId === ownId());
    return (listeners.get(name) ?? []).filter(({ trigger }) => trigger.includeOwn || !isOwn);
  };

  async function take(delivery: Delivery, way: Way): Promise<OpenReply> {
    if (way === "app") hasHeardApp = true;
    else if (hasHeardApp) await pause(APP_HEAD_START_MS);
    const heeding = listenersFor(delivery);
    if (delivery.name.startsWith("IPre")) return { status: 200, body: await verdictOn(dispatcher, heeding, delivery) };
    if (delivery.name.startsWith("IUIKit")) {
      const body = await reactionTo(dispatcher, heeding, delivery);
      return body ? { status: 200, body } : refuse(500, "A workflow failed. The server's log says why.");
    }
    const id = pairedId(delivery, way);
    await Promise.all(
      heeding.map(({ workflow, trigger }) => dispatcher.accept(workflow, trigger, delivery.payload, id)),
    );
    return ACCEPTED;
  }

  return { listeners, listenersFor, take };
}
