import { once } from "node:events";
import { type Evaluate, evaluatorOver } from "./evaluate.ts";
import { allowanceMs, type Interpreter, type Reply, TOO_SLOW } from "./job.ts";

/** QuickJS ends a slow script itself, except inside a built-in. A script can also run twice. */
const GRACE_MS = 1000;

/**
 * Evaluates in a worker, which is ended when a script overruns. The bundle must have `sandbox-worker.ts` as a further
 * entry, built to `sandbox-worker.mjs` beside this module.
 */
export function createThreadedEvaluator(): Evaluate {
  return evaluatorOver(startWorker);
}

async function startWorker(): Promise<Interpreter> {
  const { Worker } = await import("node:worker_threads");
  const worker = new Worker(new URL("sandbox-worker.mjs", import.meta.url), {
    env: {},
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  await once(worker, "message");
  let settle: (reply: Reply) => void;
  worker.on("message", (reply) => settle(reply));
  worker.on("error", (error) => settle({ error: error.message, state: "broken" }));
  // While a job runs, its timer keeps the process alive.
  worker.unref();
  return {
    run: (job) =>
      new Promise((resolve) => {
        const bytes = job.bindings.reduce((sum, { json }) => sum + (json?.length ?? 0), 0);
        // After a stall of this thread, timers fire before a reply that came in time is read.
        const giveUp = (): unknown => setImmediate(resolve, { error: TOO_SLOW, state: "broken" });
        const timer = setTimeout(giveUp, allowanceMs(bytes) + GRACE_MS);
        settle = (reply) => {
          clearTimeout(timer);
          resolve(reply);
        };
        worker.postMessage(job);
      }),
    stop: () => void worker.terminate(),
  };
}
