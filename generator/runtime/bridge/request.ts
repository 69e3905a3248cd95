import { isFields } from "../../../lib/rocketchat/fields.ts";
import { isSecret } from "../http/guard.ts";
import type { OpenReply, OpenRequest } from "../http/open-route.ts";
import { type Delivery, SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "./protocol.ts";

/** How far a request's timestamp may be from this machine's clock, either way. */
export const TOLERANCE_MS = 5 * 60 * 1000;

/** The sender shows the reason in its log. */
export function refuse(status: number, error: string): OpenReply {
  return { status, body: { error } };
}

export const NO_SECRET = refuse(403, "This server takes no events until BRIDGE_SECRET is set in its environment.");

/** The delivery in a request that the App signed lately, or else the reply that refuses it. */
export async function readDelivery(request: OpenRequest, secret: string): Promise<Delivery | OpenReply> {
  const timestamp = String(request.headers[TIMESTAMP_HEADER]);
  const body = String(await request.body());
  if (!isSecret(String(request.headers[SIGNATURE_HEADER]), sign(secret, timestamp, body))) {
    return refuse(401, "The signature is wrong. The App's bridge secret must equal the server's BRIDGE_SECRET.");
  }
  const isFresh = Math.abs(Date.now() - Number(timestamp) * 1000) <= TOLERANCE_MS;
  if (!isFresh) return refuse(401, "The request is stale. The two machines' clocks must agree within 5 minutes.");

  const { id, type, name, fromApp, payload } = fieldsIn(body);
  const isKnown = type === "event" || type === "command" || type === "webhook";
  if (isKnown && typeof id === "string" && id.length <= 128 && typeof name === "string" && isFields(payload)) {
    return { id, type, name, fromApp: fromApp === true, payload };
  }
  return refuse(400, "The body is not a delivery: JSON with an id, a type, a name and a payload.");
}

/** The members of a JSON object. Any other text has none. */
export function fieldsIn(json: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(json));
  } catch {
    return {};
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return isFields(value) ? value : {};
}
