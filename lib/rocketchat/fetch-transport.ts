import { REPLY_TIMEOUT_MS, type Transport } from "./transport.ts";

/** For browsers and the practice workspace. */
export function fetchTransport(fetch: (url: string, init: RequestInit) => Promise<Response>): Transport {
  return async ({ url, ...request }) => {
    try {
      const reply = await fetch(url, { ...request, redirect: "manual", signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });
      return { status: reply.status, header: (name) => reply.headers.get(name) ?? undefined, text: await reply.text() };
    } catch (error) {
      // `fetch` does not tell how far a failed request got.
      return { cause: error instanceof Error ? error.message : String(error), mayHaveArrived: true };
    }
  };
}
