import { CARRIED } from "../../../lib/events/carried.ts";
import { ExpiringMap } from "../expiring-map.ts";
import type { Delivery } from "./protocol.ts";
import { fieldsOf } from "./request.ts";

export type Way = "app" | "integration";

/** The two ways report within moments of each other, unless one has to try again. */
const LIMITS = { size: 20_000, lifetimeMs: 10 * 60 * 1000 };

/** What an event is about, in the fields that both ways always supply. */
export function subjectOf({ name, payload }: Pick<Delivery, "name" | "payload">): string {
  const { id, text, room, user, joiningUser, leavingUser } = payload;
  const parts = [room, user, joiningUser, leavingUser].map((part) => fieldsOf(part).id);
  return JSON.stringify([name, id, ...parts, name === "IPostMessageUpdated" ? text || "" : undefined]);
}

/**
 * The App and an integration share no id for an event. This gives a delivery the id of its twin, if that came the other
 * way, so that the two run once. Two that come one way are two events, however alike.
 */
export function createPairing(): (delivery: Delivery, way: Way) => string {
  const pairs = new ExpiringMap<{ id: string } & Partial<Record<Way, string>>>(LIMITS);
  return (delivery, way) => {
    const { id, name } = delivery;
    if (!CARRIED.has(name)) return id;
    const subject = subjectOf(delivery);
    const known = pairs.get(subject);
    const pair = known && (known[way] ?? id) === id ? known : { id };
    pairs.set(subject, { ...pair, [way]: id });
    return pair.id;
  };
}
