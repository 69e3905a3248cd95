import type { IMessage } from "@rocket.chat/apps-engine/definition/messages";
import type { Delivery } from "../../../runtime/bridge/protocol.ts";
import { newDelivery } from "../bridge/send.ts";
import type { Context } from "../helpers/context.ts";
import { publicData } from "../helpers/public-data.ts";

/** What the triggers of one event ask of the App. */
export interface Subscription {
  /** An Apps-Engine interface. */
  event: string;
  /** Some trigger wants messages from the App's own user. */
  includeOwn?: boolean;
}

export interface AwaitedSubscription extends Subscription {
  /** In milliseconds. */
  timeout: number;
  onError?: "allow" | "block";
}

/** Nothing for a message of the App's own that no trigger wants. */
export function deliveryOf({ app }: Context, subscription: Subscription, payload: object): Delivery | undefined {
  // Only a message has a sender.
  const fromApp = (payload as Partial<IMessage>).sender?.appId === app.getID();
  if (fromApp && !subscription.includeOwn) return undefined;
  return newDelivery("event", subscription.event, publicData(payload), fromApp);
}
