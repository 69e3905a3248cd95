import type { IncomingMessage, ServerResponse } from "node:http";
import { logEntry } from "../api/log.ts";
import { CLIENT_HEADER } from "../api/rate-limit.ts";

/** What a page or a load balancer asks for all the time. Only its failures are logged. */
const ROUTINE = /^\/(?:_next\/|icon|api\/(?:health|file|catalog\/update)$)/;

/** Logs a request when it ends. The query is left out, since a search is a prompt; so is a path that is not ours. */
export function logRequest({ method, url = "", headers }: IncomingMessage, response: ServerResponse): void {
  const start = performance.now();
  const [path = ""] = url.split("?");
  response.once("close", () => {
    const { statusCode: status, writableFinished } = response;
    if (status < 400 && ROUTINE.test(path)) return;
    logEntry(status < 500 ? "info" : "error", "request", {
      method,
      path: status === 404 ? undefined : path,
      status,
      ms: Math.round(performance.now() - start),
      client: headers[CLIENT_HEADER],
      aborted: !writableFinished || undefined,
    });
  });
}
