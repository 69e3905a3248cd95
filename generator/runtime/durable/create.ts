import { parseDuration } from "../../../lib/engine/duration.ts";
import type { Environment } from "../definition.ts";
import type { Host } from "../host.ts";
import type { Store } from "../store/store.ts";
import { createDispatcher } from "./dispatch.ts";
import type { Durable } from "./durable.ts";
import { hookRoutes } from "./hooks.ts";
import { Plans } from "./plans.ts";
import { repeat } from "./repeat.ts";
import { Runs } from "./runs.ts";
import { startSchedules } from "./schedules.ts";

const PRUNE_EVERY_MS = 3_600_000;

export async function createDurable(host: Host, store: Store): Promise<Durable> {
  const { definition, env } = host;
  const { plan } = definition;
  const keepMs = keepMsOf(env);
  const [{ ports }, { routes }] = await Promise.all([host.runner(), definition.loadClient()]);
  const runs = new Runs(host, store, new Plans(store, plan, routes), ports);
  const dispatcher = createDispatcher(plan, runs);
  const chores = [repeat("prune the store", PRUNE_EVERY_MS, () => store.prune(Date.now() - keepMs))];

  return {
    ...dispatcher,
    hooks: hookRoutes(plan, dispatcher, env.WEBHOOK_SECRET),
    starter: (workflow, mayPark) => runs.starter(workflow, mayPark),
    async serve() {
      await runs.worker.serve();
      chores.push(...startSchedules(plan, dispatcher, store));
    },
    async stop() {
      await Promise.all([runs.worker, ...chores].map((part) => part.stop()));
      await store.close();
    },
  };
}

function keepMsOf({ KEEP_RUNS = "14d" }: Environment): number {
  const ms = parseDuration(KEEP_RUNS);
  if (ms !== undefined) return ms;
  throw new Error(`KEEP_RUNS is ${JSON.stringify(KEEP_RUNS)}. Set it to a duration such as 12h or 30d.`);
}
