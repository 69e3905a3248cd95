import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { createPracticeWorkspace } from "../lib/practice/workspace.ts";
import { range } from "./measure.ts";

export interface Loopback {
  url: string;
  env: Record<string, string>;
  close(): void;
}

export async function listen(listener: RequestListener, authToken: string, userId: string): Promise<Loopback> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  // The peer knows the address by the second name.
  const env = {
    ROCKETCHAT_BASE_URL: url,
    ROCKETCHAT_URL: url,
    ROCKETCHAT_AUTH_TOKEN: authToken,
    ROCKETCHAT_USER_ID: userId,
  };
  return { url, env, close: () => server.close().closeAllConnections() };
}

export const CHANNELS = 10_000;

async function answer(request: IncomingMessage): Promise<object> {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://workspace");
  if (pathname.endsWith("channels.list")) {
    const offset = Number(searchParams.get("offset"));
    const channels = range(100, (n) => ({ _id: `r${offset + n}`, name: `room-${offset + n}`, t: "c", msgs: n }));
    return { channels, offset, count: channels.length, total: CHANNELS };
  }
  const given =
    request.method === "GET" ? searchParams.get("username") : ((await json(request)) as { text: string }).text;
  const delay = /^wait-(\d+)/.exec(given ?? "")?.[1];
  if (delay) await sleep(Number(delay));
  return {
    user: { _id: "u1", username: given, name: "Ann Lee", active: true, roles: ["user"] },
    message: { _id: "m1" },
  };
}

/** Answers at once, but takes N ms over a username or a text that begins `wait-N`. */
export function startTimedWorkspace(): Promise<Loopback> {
  const listener: RequestListener = async (request, response) => {
    const body = JSON.stringify({ ...(await answer(request)), success: true });
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  };
  return listen(listener, "bench-token", "bot");
}

export function startPracticeWorkspace(): Promise<Loopback> {
  const { fetch, credentials } = createPracticeWorkspace();
  const listener: RequestListener = async (request, response) => {
    const init = {
      method: request.method,
      headers: request.headers as HeadersInit,
      body: (await text(request)) || undefined,
    };
    const reply = await fetch(credentials.baseUrl + request.url, init);
    response.writeHead(reply.status, { "content-type": "application/json" }).end(await reply.text());
  };
  return listen(listener, credentials.authToken, credentials.userId);
}
