import { deliver } from "../bridge/deliver.ts";
import { logFailure, type StoringContext } from "../helpers/context.ts";
import { deliveryOf, type Subscription } from "./subscription.ts";

export async function forwardEvent(
  context: StoringContext,
  subscription: Subscription,
  payload: object,
): Promise<void> {
  try {
    const delivery = deliveryOf(context, subscription, payload);
    if (delivery) await deliver(context, delivery);
  } catch (error) {
    logFailure(context, `Could not deliver ${subscription.event}.`, error);
  }
}
