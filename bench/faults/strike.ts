import { setTimeout as sleep } from "node:timers/promises";
import type { Cluster } from "../../generator/runtime/store/postgres/testing/cluster.ts";
import { LEASE_MS } from "../../generator/runtime/store/store.ts";
import { range } from "../measure.ts";
import type { Dice } from "./dice.ts";
import { deliver } from "./senders.ts";
import type { Worker } from "./worker.ts";

const FREEZE_MS = LEASE_MS * 1.5;

export interface Size {
  seed: string;
  triggers: number;
  perSecond: number;
  kills: number;
  freezes: number;
  outages: { how: "clean" | "crash"; ms: number }[];
}

/** Sends the triggers at a steady rate while the faults strike. It resolves once all are accepted and all is up. */
export async function strike(
  { triggers, perSecond, kills, freezes, outages }: Size,
  { cluster, workers }: { cluster: Cluster; workers: Worker[] },
  dice: Dice,
  signal: AbortSignal,
): Promise<void> {
  const start = Date.now();
  /** Waits until that share of the triggers has been sent. */
  const reach = (share: number): Promise<void> =>
    sleep(Math.max(0, start + (share * triggers * 1000) / perSecond - Date.now()));

  async function sendAll(): Promise<void> {
    await Promise.all(range(triggers, (n) => reach(n / triggers).then(() => deliver(n, workers, dice, signal))));
  }

  /** Once in each of `count` equal stretches, to a server that is up. */
  async function hitWorkers(what: string, count: number, hit: (worker: Worker) => unknown): Promise<void> {
    const up = (): Worker[] => workers.filter(({ url, isFrozen }) => url && !isFrozen);
    for (let index = 0; index < count; index++) {
      await reach((index + dice(what, index)) / count);
      await until(() => up().length > 0, signal);
      const victim = up()[Math.floor(dice(what, "victim", index) * up().length)];
      if (victim) await hit(victim);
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

  await Promise.all([
    sendAll(),
    hitWorkers("kill", kills, (worker) => worker.kill()),
    hitWorkers("freeze", freezes, (worker) => worker.freeze(FREEZE_MS)),
    restartDatabase(),
  ]);
}

export async function until(isDone: () => boolean | Promise<boolean>, signal: AbortSignal): Promise<void> {
  while (!(await isDone())) await sleep(200, undefined, { signal });
}
