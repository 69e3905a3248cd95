import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Loopback, listen } from "../workspace.ts";
import type { Dice } from "./dice.ts";

const LATENCY_MS = 20;
const RESET_MS = 50;
/** Of all requests: those that get a 429, a 502 before they are carried out, and a 502 after it. */
const SHARES = { limited: 0.03, lost: 0.015, unanswered: 0.015 };

export interface FlakyWorkspace extends Loopback {
  /** The text of each message that was made. */
  messages: string[];
  statuses: Map<number, number>;
}

type Reply = [status: number, body?: object];

export async function startFlakyWorkspace(dice: Dice): Promise<FlakyWorkspace> {
  const messages: string[] = [];
  const statuses = new Map<number, number>();
  const ids = new Set<string>();
  let requests = 0;

  async function carryOut(request: IncomingMessage): Promise<Reply> {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://workspace");
    if (pathname.endsWith("users.info")) return [200, { user: { _id: "u1", active: true } }];
    if (pathname.endsWith("chat.getMessage")) {
      const _id = searchParams.get("msgId") ?? "";
      return ids.has(_id) ? [200, { message: { _id } }] : [400, { error: "error-not-found" }];
    }
    const body = (await json(request)) as { text: string; message?: { _id: string; msg: string } };
    const { _id, msg } = body.message ?? { _id: `m${messages.length}`, msg: body.text };
    if (ids.has(_id)) return [400, { error: "duplicate key" }];
    ids.add(_id);
    messages.push(msg);
    return [200, { message: { _id, msg } }];
  }

  async function answer(request: IncomingMessage): Promise<Reply> {
    const luck = dice("request", requests++);
    if (luck < SHARES.limited) return [429, { error: "error-too-many-requests" }];
    if (luck < SHARES.limited + SHARES.lost) return [502];
    // Only a request that was cut short cannot be read.
    const reply = await carryOut(request).catch((): Reply => [400]);
    await sleep(LATENCY_MS);
    return luck > 1 - SHARES.unanswered ? [502] : reply;
  }

  const loopback = await listen(
    async (request, response) => {
      const [status, body] = await answer(request);
      statuses.set(status, (statuses.get(status) ?? 0) + 1);
      response.writeHead(status, status === 429 ? { "x-ratelimit-reset": Date.now() + RESET_MS } : {});
      response.end(body ? JSON.stringify({ ...body, success: status === 200 }) : "Bad Gateway");
    },
    "bench-token",
    "bot",
  );
  return { ...loopback, messages, statuses };
}
