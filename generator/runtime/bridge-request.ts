import { timingSafeEqual } from "node:crypto";
import { type Delivery, SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "./bridge-protocol.ts";

/** How far a request's timestamp may be from this machine's clock, either way. */
export const TOLERANCE_MS = 5 * 60 * 1000;

/** The App shows the reason in its log, and does not try again. */
export function refuse(status: number, error: string): Response {
  return Response.json({ error }, { status });
}

/** The delivery in a request that the App signed lately, or else the answer that refuses it. */
export async function readDelivery(request: Request, secret: string | undefined): Promise<Delivery | Response> {
  if (!secret) return refuse(403, "This server takes no events until BRIDGE_SECRET is set in its environment.");
  const timestamp = request.headers.get(TIMESTAMP_HEADER) ?? "";
  const body = await request.text();
  if (!isSame(request.headers.get(SIGNATURE_HEADER) ?? "", sign(secret, timestamp, body))) {
    return refuse(401, "The signature is wrong. The App's bridge secret must equal the server's BRIDGE_SECRET.");
  }
  const isFresh = Math.abs(Date.now() - Number(timestamp) * 1000) <= TOLERANCE_MS;
  if (!isFresh) return refuse(401, "The request is stale. The two machines' clocks must agree within 5 minutes.");
  return parseDelivery(body) ?? refuse(400, "The body is not a delivery: JSON with an id, an event and a payload.");
}

/** In constant time. A signature's length is no secret. */
function isSame(given: string, expected: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(expected)];
  return left.length === right.length && timingSafeEqual(left, right);
}

function parseDelivery(body: string): Delivery | undefined {
  try {
    const { id, event, fromApp, payload } = JSON.parse(body);
    const isValid =
      typeof id === "string" && id.length <= 128 && typeof event === "string" && payload instanceof Object;
    return isValid ? { id, event, fromApp: fromApp === true, payload } : undefined;
  } catch {
    return undefined;
  }
}
