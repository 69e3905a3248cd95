import { createHmac } from "node:crypto";

// What the App and the server agree on. Both ship this file.

/** The body of `POST /bridge`. */
export interface Delivery {
  /** The same in every attempt, so that the server runs it once. */
  id: string;
  type: "event" | "command" | "webhook";
  /** An Apps-Engine interface, a command, or a webhook's path. */
  name: string;
  /** The payload is a message from the App's own user. */
  fromApp: boolean;
  /** A trigger's `event`. A webhook's still holds its secret, and its `method`. */
  payload: Record<string, unknown>;
}

/** What a command, a pre-event or a UIKit event is answered with. */
export interface Answer {
  prevent?: boolean;
  reason?: string;
  patch?: Record<string, unknown>;
  reply?: string;
  modal?: Record<string, unknown>;
  errors?: Record<string, string>;
}

/** What a webhook's sender is told. */
export interface Relayed {
  status: number;
  content: unknown;
}

/** The ids of the App's settings. */
export const SETTINGS = { url: "server_url", secret: "bridge_secret", installer: "installed_by" };

/** How long the server has for a command. The Apps-Engine gives up on a handler after 30 s. */
export const COMMAND_TIMEOUT_MS = 25_000;
export const UNCHECKED = "This could not be checked just now, so it was not allowed. Try again later.";

/** When the attempt was signed, in seconds since 1970. */
export const TIMESTAMP_HEADER = "x-gantry-timestamp";
export const SIGNATURE_HEADER = "x-gantry-signature";

export function sign(secret: string, timestamp: string, body: string): string {
  return `sha256=${createHmac("sha256", secret).update(`${timestamp}.${body}`).digest("hex")}`;
}

/** A patch replaces each field that it has, but joins the custom fields and an email's headers. */
export function patched<Target extends object>(target: Target, patch: object): Target {
  const result = { ...target } as Record<string, unknown>;
  for (const [key, value] of Object.entries(patch)) {
    const present = result[key];
    const isJoined = (key === "customFields" || key === "headers") && typeof present === "object";
    result[key] = isJoined ? { ...present, ...value } : value;
  }
  return result as Target;
}
