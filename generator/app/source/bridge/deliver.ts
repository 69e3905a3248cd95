import type { IHttp, IHttpResponse } from "@rocket.chat/apps-engine/definition/accessors";
import { type Delivery, SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "../../../runtime/bridge-protocol.ts";
import type { Connection } from "../settings/settings.ts";

// Rocket.Chat waits for some handlers, and keeps only the logs written before one returns. So a delivery ends within
// its handler, and quickly: in 8 seconds at worst.
const TIMEOUT_MS = 2000;
const PAUSES_MS = [500, 1500];

interface Failure {
  reason: string;
  /** Another attempt may succeed. */
  passing: boolean;
}

/** Resolves once the server has accepted the delivery, and rejects with the cause when it will not. */
export async function deliver(http: IHttp, connection: Connection, delivery: Delivery): Promise<void> {
  const body = JSON.stringify(delivery);
  for (let attempts = 1; ; attempts++) {
    const failure = await attempt(http, connection, body);
    if (!failure) return;
    const pause = failure.passing ? PAUSES_MS[attempts - 1] : undefined;
    if (pause === undefined) throw new Error(`Attempt ${attempts} was the last. ${failure.reason}`);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

async function attempt(http: IHttp, { url, secret }: Connection, body: string): Promise<Failure | undefined> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const headers = {
    "content-type": "application/json",
    [TIMESTAMP_HEADER]: timestamp,
    [SIGNATURE_HEADER]: sign(secret, timestamp, body),
  };
  try {
    const { statusCode, content = "" } = await inTime(http.post(url, { headers, content: body, timeout: TIMEOUT_MS }));
    if (statusCode === 202) return undefined;
    const passing = statusCode >= 500 || statusCode === 408 || statusCode === 429;
    return { passing, reason: `The server answered ${statusCode}: ${String(content).slice(0, 300)}` };
  } catch (error) {
    const advice = 'Check that it runs with --http, and that Rocket.Chat can reach its "Server URL".';
    return { passing: true, reason: `The server could not be reached (${(error as Error).message}). ${advice}` };
  }
}

/** Older releases of Rocket.Chat ignore a request's `timeout`, and give nothing where newer ones throw. */
function inTime(reply: Promise<IHttpResponse | undefined>): Promise<IHttpResponse> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${TIMEOUT_MS} ms`)), TIMEOUT_MS);
    void reply
      .then((response) => (response ? resolve(response) : reject(new Error("no answer"))), reject)
      .then(() => clearTimeout(timer));
  });
}
