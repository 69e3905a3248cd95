import { randomBytes } from "node:crypto";
import type { IHttp, IHttpResponse } from "@rocket.chat/apps-engine/definition/accessors";
import { type Delivery, SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "../../../runtime/bridge/protocol.ts";
import type { Context } from "../helpers/context.ts";
import { type Connection, readConnection } from "../settings/settings.ts";

/** The server's own verdict on a late workflow knows which trigger it was, so it gets time to arrive. */
const TRAVEL_MS = 250;

/** The server answered, and did not take the delivery. */
export class Refusal extends Error {
  readonly status: number;

  constructor({ statusCode, content = "" }: IHttpResponse) {
    super(`The server answered ${statusCode}: ${String(content).slice(0, 300)}`);
    this.status = statusCode;
  }
}

export function newDelivery(type: Delivery["type"], name: string, payload: object, fromApp = false): Delivery {
  const id = randomBytes(16).toString("hex");
  return { id, type, name, fromApp, payload: { ...payload, time: new Date().toISOString() } };
}

/** Gives what the server answers within `timeout` milliseconds, or rejects with the cause. */
export async function ask<Reply>({ read, http }: Context, delivery: Delivery, timeout: number): Promise<Reply> {
  const response = await send(http, await readConnection(read), JSON.stringify(delivery), timeout + TRAVEL_MS);
  if (response.statusCode !== 200) throw new Refusal(response);
  return JSON.parse(response.content ?? "");
}

/** One signed attempt. */
export async function send(http: IHttp, connection: Connection, body: string, timeout: number): Promise<IHttpResponse> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const headers = {
    "content-type": "application/json",
    [TIMESTAMP_HEADER]: timestamp,
    [SIGNATURE_HEADER]: sign(connection.secret, timestamp, body),
  };
  try {
    return await inTime(http.post(connection.url, { headers, content: body, timeout }), timeout);
  } catch (error) {
    const advice = 'Check that it runs with --http, and that Rocket.Chat can reach its "Server URL".';
    throw new Error(`The server could not be reached (${(error as Error).message}). ${advice}`);
  }
}

/** Older releases of Rocket.Chat ignore a request's `timeout`, and give nothing where newer ones throw. */
function inTime(reply: Promise<IHttpResponse | undefined>, timeout: number): Promise<IHttpResponse> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${timeout} ms`)), timeout);
    void reply
      .then((response) => (response ? resolve(response) : reject(new Error("no answer"))), reject)
      .then(() => clearTimeout(timer));
  });
}
