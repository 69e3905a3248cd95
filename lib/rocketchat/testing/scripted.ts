import { setImmediate as settle } from "node:timers/promises";
import { createClient } from "../client.ts";

export const TOKEN = "token-that-must-stay-secret";
export const START = 1_700_000_000_000;

export const read = (name, more?) => ({ method: "GET", path: `/api/v1/${name}`, effect: "read", ...more });
export const write = (name, more?) => ({ method: "POST", path: `/api/v1/${name}`, effect: "write", ...more });
export const range = (length, make = (index): unknown => index) => Array.from({ length }, (_, index) => make(index));

export const ok = (fields = {}, headers = {}) => ({ status: 200, body: { ...fields, success: true }, headers });
export const refusal = (errorType, status = 400) => ({ status, body: { success: false, error: errorType, errorType } });
export const LOST = { cause: "socket hang up", mayHaveArrived: true };
export const UNREACHABLE = { cause: "connect ECONNREFUSED", mayHaveArrived: false };

/** Time stands still while there is work, and then jumps to the next timer. */
export function virtualClock() {
  const timers = new Set();
  let now = START;
  async function advance() {
    await settle();
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (!next) return;
    timers.delete(next);
    now = Math.max(now, next.at);
    next.callback();
  }
  let turn = Promise.resolve();
  return {
    timers,
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + ms, callback };
      timers.add(timer);
      turn = turn.then(advance);
      return () => timers.delete(timer);
    },
  };
}

/** A client whose server is `answer(request, index)`. */
export function scripted(routes, answer, { baseUrl = "https://chat.example.com" } = {}) {
  const clock = virtualClock();
  const requests = [];
  async function transport(sent) {
    const url = new URL(sent.url);
    const request = {
      ...sent,
      name: url.pathname.split("/api/v1/")[1],
      query: Object.fromEntries(url.searchParams),
      json: typeof sent.body === "string" ? JSON.parse(sent.body) : undefined,
      at: clock.now(),
    };
    const reply = await answer(request, requests.push(request) - 1);
    if (reply.cause) return reply;
    const text = typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body);
    return { status: reply.status, header: (name) => reply.headers?.[name]?.toString(), text };
  }
  const client = createClient({ baseUrl, authToken: TOKEN, userId: "me", routes, transport, clock });
  const open = (signal = new AbortController().signal) => client.open(signal);
  return { ...open(), open, client, clock, requests, names: () => requests.map(({ name }) => name) };
}

export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`It succeeded with ${JSON.stringify(value)}`)),
    (error) => error,
  );
