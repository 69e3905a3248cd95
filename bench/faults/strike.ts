import { setTimeout as sleep } from "node:timers/promises";
import type { Cluster } from "../../generator/runtime/store/postgres/testing/cluster.ts";
import { range } from "../measure.ts";
import type { Dice } from "./dice.ts";
import { deliver } from "./senders.ts";
import type { Worker } from "./worker.ts";

export interface Size {
  seed: string;
  triggers: number;
  perSecond: number;
  kills: number;
  outages: { how: "clean" | "crash"; ms: number }[];
}

/** Sends the triggers at a steady rate while the faults strike. It resolves once all are accepted and all is up. */
export async function strike(
  { triggers, perSecond, kills, outages }: Size,
  { cluster, workers }: { cluster: Cluster; workers: Worker[] },
  dice: Dice,
  signal: AbortSignal,
): Promise<void> {
  const start = Date.now();
  /** Waits until that share of the triggers has been sent. */
  const reach = (share: number): Promise<void> => sleep(start + (share * triggers * 1000) / perSecond - Date.now());

  async function sendAll(): Promise<void> {
    await Promise.all(range(triggers, (n) => reach(n / triggers).then(() => deliver(n, workers, dice, signal))));
  }

  async function killWorkers(): Promise<void> {
    for (let kill = 0; kill < kills; kill++) {
      await reach((kill + dice("kill", kill)) / kills);
      await until(() => workers.some(({ url }) => url), signal);
      const up = workers.filter(({ url }) => url);
      up[Math.floor(dice("victim", kill) * up.length)]?.kill();
    }
  }

  async function restartDatabase(): Promise<void> {
    for (const [index, { how, ms }] of outages.entries()) {
      await reach((index + 1) / (outages.length + 1));
      await cluster.stop(how);
      await sleep(ms);
      await cluster.start();
    }
  }

  await Promise.all([sendAll(), killWorkers(), restartDatabase()]);
}

export async function until(isDone: () => boolean | Promise<boolean>, signal: AbortSignal): Promise<void> {
  while (!(await isDone())) await sleep(200, undefined, { signal });
}
