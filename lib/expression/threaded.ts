import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { type Evaluate, evaluatorOver } from "./evaluate.ts";
import { allowanceMs, type Interpreter, type Job, type Reply, TOO_SLOW } from "./job.ts";
import { poll } from "./poll.ts";

/** QuickJS ends a slow script itself, except inside a built-in. A script can also run twice. */
const GRACE_MS = 1000;
/** Replies that are polled for never pass through the event loop, where a cancel would be heard. */
const MOST_POLLS_IN_A_ROW = 50;

/**
 * Evaluates in a worker, which is ended when a script overruns. The bundle must have `sandbox-worker.ts` as a further
 * entry, built to `sandbox-worker.mjs` beside this module.
 */
export function createThreadedEvaluator(): Evaluate {
  return evaluatorOver(startWorker);
}

async function startWorker(): Promise<Interpreter> {
  const { port1: port, port2 } = new MessageChannel();
  const worker = new Worker(new URL("sandbox-worker.mjs", import.meta.url), {
    env: {},
    workerData: port2,
    transferList: [port2],
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  let settle: ((reply: Reply) => void) | undefined;
  port.on("message", (reply) => settle?.(reply));
  await Promise.race([once(port, "message"), once(worker, "exit")]);
  worker.on("error", (error: Error) => settle?.({ error: error.message, state: "broken" }));
  // While a job runs, its timer keeps the process alive.
  worker.unref();
  port.unref();
  let polls = 0;

  function awaitReply({ bindings }: Job): Promise<Reply> {
    polls = 0;
    return new Promise((resolve) => {
      const bytes = bindings.reduce((sum, { json }) => sum + (json?.length ?? 0), 0);
      // After a stall of this thread, timers fire before a reply that came in time is read.
      const giveUp = (): unknown => setImmediate(resolve, { error: TOO_SLOW, state: "broken" });
      const timer = setTimeout(giveUp, allowanceMs(bytes) + GRACE_MS);
      settle = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }

  return {
    async run(job) {
      port.postMessage(job);
      return (polls++ < MOST_POLLS_IN_A_ROW && poll<Reply>(port)) || awaitReply(job);
    },
    stop: () => void worker.terminate(),
  };
}
