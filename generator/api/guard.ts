import { createHash, timingSafeEqual } from "node:crypto";
import { UnreadableProject } from "../../lib/project/unreadable.ts";
import { adoptUpdate } from "../catalog/cache.ts";
import { logFault } from "./log.ts";
import { spend } from "./rate-limit.ts";
import { Refusal, refusalOf } from "./refusal.ts";

type Handler = (request: Request) => Response | Promise<Response>;

export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

/**
 * A route handler behind the Origin rule. With `token` it also needs `GANTRY_TOKEN`, as does whatever spends the
 * operator's model key or reaches a workspace. With `costly` it counts against the rate limit.
 */
export function guarded(handler: Handler, { token = false, costly = false } = {}): Handler {
  return async (request) => {
    try {
      checkOrigin(request.headers);
      if (costly) await spend(request.headers);
      if (token) checkToken(request.headers);
      adoptUpdate();
      return await handler(request);
    } catch (error) {
      if (error instanceof Refusal) return error.toResponse();
      if (error instanceof UnreadableProject) return refusalOf(error).toResponse();
      if (!request.signal.aborted) logFault(error);
      return new Refusal(500, "fault", "Gantry failed on this request. The server's log says where.").toResponse();
    }
  };
}

/** Whether Gantry serves only the machine that it runs on, as far as its settings and this request tell. */
export function isLocal({ headers, url }: Request): boolean {
  const host = URL.parse(`http://${headers.get("x-forwarded-host") ?? headers.get("host") ?? new URL(url).host}`);
  return (
    LOOPBACK.test(process.env.GANTRY_HOST || "localhost") &&
    !process.env.GANTRY_ORIGIN &&
    LOOPBACK.test(host?.hostname ?? "")
  );
}

function checkOrigin(headers: Headers): void {
  const origin = headers.get("origin");
  if (origin === null) return;
  const url = URL.parse(origin);
  if (url?.host && (url.origin === URL.parse(process.env.GANTRY_ORIGIN ?? "")?.origin || isOwn(url, headers))) return;
  const message = `Requests from ${origin} are refused. If that is where Gantry is served, set GANTRY_ORIGIN to it.`;
  throw new Refusal(403, "foreign-origin", message);
}

/** Any site can point its own name at 127.0.0.1, so on loopback a matching Host proves nothing by itself. */
function isOwn(origin: URL, headers: Headers): boolean {
  const onLoopback = LOOPBACK.test(process.env.GANTRY_HOST || "localhost");
  return origin.host === headers.get("host") && (!onLoopback || LOOPBACK.test(origin.hostname));
}

function checkToken(headers: Headers): void {
  const wanted = process.env.GANTRY_TOKEN;
  if (!wanted) throw new Refusal(401, "token-needed", "This server has no GANTRY_TOKEN. Start it with `gantry serve`.");
  const given = /^Bearer (.+)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? "";
  if (timingSafeEqual(digest(given), digest(wanted))) return;
  const message =
    "This needs GANTRY_TOKEN. Open the address that `gantry serve` printed, or send it as a bearer token.";
  throw new Refusal(401, "token-needed", message);
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
