import http from "node:http";
import { type HttpReply, type HttpRequest, type NoReply, REPLY_TIMEOUT_MS, type Transport } from "./transport.ts";

/**
 * A write on a socket that the server is just closing cannot be told from one whose reply was lost, and so cannot be
 * repeated. Closing idle sockets well before any server does keeps that from happening.
 */
const POOL: http.AgentOptions = { keepAlive: true, timeout: 2000 };

/** Keeps connections open between calls. Idle ones never keep the process alive. */
export function nodeTransport(timeout = REPLY_TIMEOUT_MS): Transport {
  const plain = new http.Agent(POOL);
  let secure: Promise<http.Agent> | undefined;
  return async (request) => {
    if (!request.url.startsWith("https:")) return exchange(request, plain, "http:", timeout);
    secure ??= import("node:https").then(({ Agent }) => new Agent(POOL));
    return exchange(request, await secure, "https:", timeout);
  };
}

function exchange(
  { method, url, headers, body }: HttpRequest,
  agent: http.Agent,
  protocol: "http:" | "https:",
  timeout: number,
): Promise<HttpReply | NoReply> {
  return new Promise((resolve) => {
    let connected = false;
    const fail = (error: NodeJS.ErrnoException): void =>
      resolve({ cause: error.message || String(error.code), mayHaveArrived: connected });

    const outgoing = http.request(url, { method, headers, agent, timeout }, (incoming) => {
      let text = "";
      incoming.setEncoding("utf8");
      incoming.on("data", (chunk: string) => {
        text += chunk;
      });
      incoming.on("error", fail);
      incoming.on("end", () =>
        resolve({ status: incoming.statusCode ?? 0, header: (name) => incoming.headers[name]?.toString(), text }),
      );
    });
    outgoing.on("socket", (socket) => {
      connected = !socket.connecting;
      if (connected) return;
      socket.once(protocol === "https:" ? "secureConnect" : "connect", () => {
        connected = true;
      });
    });
    outgoing.on("timeout", () => outgoing.destroy(new Error(`silent for ${timeout / 1000} s`)));
    outgoing.on("error", fail);
    // Node leaves the length out for a DELETE, and the server would then not read its body.
    if (body !== undefined) outgoing.setHeader("content-length", Buffer.byteLength(body));
    outgoing.end(body);
  });
}
