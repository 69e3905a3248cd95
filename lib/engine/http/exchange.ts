import { UnknownOutcome } from "../stop.ts";
import type { HttpRequest } from "./request.ts";

const TIMEOUT_S = 30;
const MOST_REDIRECTS = 5;
const MOST_MB = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
/** After these, the request surely never left. */
const NOT_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|TLS|SSL/;

export interface HttpReply {
  ok: boolean;
  status: number;
  isJson: boolean;
  text: string;
}

/** Sends a request once. No message names its address, which may be a secret. */
export async function exchange(request: HttpRequest): Promise<HttpReply> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_S * 1000);
  try {
    const response = await follow(request, timeout.signal);
    const isJson = /\bjson\b/i.test(response.headers.get("content-type") ?? "");
    return { ok: response.ok, status: response.status, isJson, text: await textOf(response) };
  } catch (error) {
    if (!timeout.signal.aborted && !(error instanceof TypeError)) throw error;
    const { code, message } = ((error as Error).cause ?? error) as { code?: string; message: string };
    const cause = timeout.signal.aborted ? `no reply within ${TIMEOUT_S} s` : (code ?? message);
    const failure = `The request failed (${cause}).`;
    if (request.method === "GET" || NOT_SENT.test(code ?? "")) throw new Error(failure);
    throw new UnknownOutcome(`${failure} Its outcome is unknown, so it was not sent again.`);
  } finally {
    clearTimeout(timer);
  }
}

async function follow(first: HttpRequest, signal: AbortSignal): Promise<Response> {
  let request = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await fetch(request.url, { ...request, redirect: "manual", signal });
    const location = response.headers.get("location");
    if (!REDIRECTS.has(response.status) || location === null) return response;
    await response.body?.cancel();
    const url = new URL(location, request.url);
    if (url.host !== request.url.host || (url.protocol !== "https:" && url.protocol !== request.url.protocol))
      throw new Error(`The server redirects to another host, ${url.origin}, which is not followed.`);
    // Browsers turn a write into a GET on 301 and 302, and the write would then pass for done.
    if (request.method !== "GET" && response.status < 303)
      throw new Error(
        `The server answered ${request.method} with the redirect ${response.status}. Use the final address.`,
      );
    request = response.status === 303 ? { method: "GET", url, headers: request.headers } : { ...request, url };
  }
  throw new Error(`The server redirects more than ${MOST_REDIRECTS} times.`);
}

function textOf({ body }: Response): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MOST_MB * 2 ** 20) throw new Error(`The reply is larger than ${MOST_MB} MB.`);
      stream.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(limit)).text();
}
