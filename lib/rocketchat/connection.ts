import { normalBaseUrl } from "./base-url.ts";
import { type Clock, systemClock } from "./clock.ts";
import { asUnknownWrite, WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import type { Intent } from "./intent.ts";
import { RateLimit } from "./rate-limit.ts";
import { type Redact, readReply } from "./reply.ts";
import { type Body, encodeRequest } from "./request.ts";
import type { Route } from "./route.ts";
import type { HttpReply, HttpRequest, NoReply, Transport } from "./transport.ts";
import { wait } from "./wait.ts";

/** The pause before each further try of a read. The first is short, since its usual cause is a stale socket. */
const READ_PAUSES_MS = [50, 400, 1000, 3000];
const MOST_RATE_REFUSALS = 10;
/** A shorter stand-in may be an ordinary word, and hiding that in responses would garble them. */
const SHORTEST_REAL_TOKEN = 12;

export interface ConnectionOptions {
  baseUrl: string;
  /** Absent only to log in. */
  user?: { authToken: string; userId: string };
  transport: Transport;
  clock?: Clock;
}

/** Makes one request and gives its response. `body` takes the place of the JSON one. */
export type Send = (route: Route, input: Fields, body?: Body, intent?: Intent) => Promise<unknown>;

/** What all runs share: the credentials, the sockets and the rate limits. It gives each run its `Send`. */
export function createConnection(options: ConnectionOptions): (signal: AbortSignal) => Send {
  const { user, transport, clock = systemClock } = options;
  const baseUrl = normalBaseUrl(options.baseUrl);
  const headers = { accept: "application/json", ...(user && authHeaders(user)) };
  const redact: Redact = (text) => (user ? text.replaceAll(user.authToken, "[token]") : text);
  const mayBeEchoed = (user?.authToken.length ?? 0) >= SHORTEST_REAL_TOKEN;
  const limits = new Map<string, RateLimit>();
  let tickets = 0;

  function limitOf({ method, path }: Route): RateLimit {
    const limit = limits.get(method + path) ?? new RateLimit(clock);
    limits.set(method + path, limit);
    return limit;
  }

  /** A 429 means that nothing was done, so even a write can go again. */
  async function exchange(
    request: HttpRequest,
    limit: RateLimit,
    signal: AbortSignal,
    intent?: Intent,
  ): Promise<HttpReply | NoReply> {
    const ticket = tickets++;
    for (let refusals = 0; ; refusals++) {
      await limit.enter(signal, ticket);
      let answered: HttpReply | undefined;
      try {
        signal.throwIfAborted();
        // Recorded this late, so that a crash while the request waits for its turn leaves nothing in doubt.
        if (intent) await intent.record();
        if (signal.aborted) intent?.withdraw();
        signal.throwIfAborted();
        const reply = await transport(request);
        if ("cause" in reply) return reply;
        answered = mayBeEchoed ? { ...reply, text: redact(reply.text) } : reply;
      } finally {
        limit.leave(answered);
      }
      if (answered.status === 429) intent?.withdraw();
      if (answered.status !== 429 || refusals === MOST_RATE_REFUSALS) return answered;
    }
  }

  return (signal) => async (route, input, ownBody, intent) => {
    const encoded = encodeRequest(route, input);
    const body = ownBody ?? encoded.body;
    const request: HttpRequest = {
      method: route.method,
      url: baseUrl + encoded.target,
      headers: body ? { ...headers, "content-type": body.type } : headers,
      body: body?.content,
    };
    for (let tries = 0; ; tries++) {
      const reply = await exchange(request, limitOf(route), signal, route.effect === "read" ? undefined : intent);
      const outcome = readReply(reply, redact);
      if (!(outcome instanceof WorkspaceError)) return outcome.response;
      if (route.effect !== "read") throw outcome.outcomeUnknown ? asUnknownWrite(outcome) : outcome;
      const pause = outcome.passing ? READ_PAUSES_MS[tries] : undefined;
      if (pause === undefined) throw new WorkspaceError(outcome.message, { ...outcome, outcomeUnknown: false });
      await wait(signal, (done) => clock.after(pause, done));
    }
  };
}

function authHeaders({ authToken, userId }: { authToken: string; userId: string }): Record<string, string> {
  if (![authToken, userId].every((value) => /^[!-~]+$/.test(value))) {
    throw new WorkspaceError(
      "The token (ROCKETCHAT_AUTH_TOKEN) or the user id (ROCKETCHAT_USER_ID) holds a space or another character that it cannot have. Copy both again.",
    );
  }
  return { "x-auth-token": authToken, "x-user-id": userId };
}
