// How the browser's REST client reaches the operator's workspace without its credentials.
import { fetchTransport } from "../rocketchat/fetch-transport.ts";
import type { NoReply, Transport } from "../rocketchat/transport.ts";

/** The body of `POST /api/live/relay`. */
export interface Relayed {
  method: string;
  /** The path from `/api/`, with its query. */
  target: string;
  contentType?: string;
  /** In base64, since an upload is not text. */
  body?: string;
}

export type RelayedReply = { status: number; headers: Record<string, string>; text: string } | NoReply;

/** What the client is made with. The server puts the real ones in their place. */
export const RELAY_CREDENTIALS = { baseUrl: "https://relay.invalid", authToken: "relayed", userId: "relayed" };

/** `post` sends JSON to the relay's route. */
export function relayTransport(post: (json: string, signal?: AbortSignal | null) => Promise<Response>): Transport {
  return async ({ method, url, headers, body }) => {
    const relayed: Relayed = {
      method,
      target: url.slice(RELAY_CREDENTIALS.baseUrl.length),
      contentType: headers["content-type"],
      body: body === undefined ? undefined : base64Of(body),
    };
    const toRelay = fetchTransport((_, { signal }) => post(JSON.stringify(relayed), signal));
    const outer = await toRelay({ method: "POST", url, headers: {} });
    if ("cause" in outer) return outer;
    // Gantry refuses with a 4xx before it sends anything. After any other status, the request may have gone out.
    if (outer.status !== 200)
      return { cause: refusalIn(outer.text, outer.status), mayHaveArrived: outer.status >= 500 };
    const reply: RelayedReply = JSON.parse(outer.text);
    return "cause" in reply ? reply : { ...reply, header: (name) => reply.headers[name] };
  };
}

function base64Of(body: string | Uint8Array): string {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body;
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function refusalIn(text: string, status: number): string {
  try {
    return JSON.parse(text).problems[0].message;
  } catch {
    return `Gantry's server, or a proxy in front of it, answered ${status}`;
  }
}
