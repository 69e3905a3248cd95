import { createHmac } from "node:crypto";

// What the App and the server agree on. Both ship this file.

/** The body of `POST /bridge`. */
export interface Delivery {
  /** The same in every attempt, so that the server runs it once. */
  id: string;
  /** An Apps-Engine interface. */
  event: string;
  /** The payload is a message from the App's own user. */
  fromApp: boolean;
  /** A trigger's `event`. */
  payload: Record<string, unknown>;
}

/** When the attempt was signed, in seconds since 1970. */
export const TIMESTAMP_HEADER = "x-gantry-timestamp";
export const SIGNATURE_HEADER = "x-gantry-signature";

export function sign(secret: string, timestamp: string, body: string): string {
  return `sha256=${createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex")}`;
}
