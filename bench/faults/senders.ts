import { setTimeout as sleep } from "node:timers/promises";
import type { Dice } from "./dice.ts";
import type { Worker } from "./worker.ts";

export const WEBHOOK_SECRET = "bench-secret";
const SENT_TWICE = 0.05;
const RETRY_MS = 500;

/** As a webhook's sender does: to any server, and again under the same id until one accepts it. */
export async function deliver(n: number, workers: Worker[], dice: Dice, signal: AbortSignal): Promise<void> {
  async function send(copy: number): Promise<void> {
    for (let tries = 0; ; tries++) {
      const url = workers[Math.floor(dice("worker", n, copy, tries) * workers.length)]?.url;
      if (url && (await isAccepted(url, n))) return;
      await sleep(RETRY_MS);
      signal.throwIfAborted();
    }
  }
  await Promise.all([send(0), dice("twice", n) < SENT_TWICE && send(1)]);
}

async function isAccepted(url: string, n: number): Promise<boolean> {
  const headers = { authorization: `Bearer ${WEBHOOK_SECRET}`, "idempotency-key": `${n}` };
  try {
    const response = await fetch(`${url}/hooks/job`, { method: "POST", headers, body: JSON.stringify({ n }) });
    await response.arrayBuffer();
    return response.status === 202;
  } catch {
    return false;
  }
}
