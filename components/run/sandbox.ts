import { type Evaluate, evaluatorOver } from "../../lib/expression/evaluate.ts";
import { allowanceMs, type Interpreter, type Reply, TOO_SLOW } from "../../lib/expression/job.ts";

/** QuickJS ends a slow script itself, except inside a built-in. A script can also run twice. */
const GRACE_MS = 1000;

/** Evaluates in a worker of its own, which is ended when a script overruns. The run that asked goes on. */
export function createWorkerEvaluator(): Evaluate {
  return evaluatorOver(startWorker);
}

async function startWorker(): Promise<Interpreter> {
  const worker = new Worker(new URL("./sandbox-worker.ts", import.meta.url), { type: "module" });
  const nextReply = (): Promise<Reply> =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error("The sandbox for expressions could not be loaded. Reload the page."));
      };
    });
  await nextReply();
  return {
    run(job) {
      const bytes = job.bindings.reduce((sum, { json }) => sum + (json?.length ?? 0), 0);
      worker.postMessage(job);
      return new Promise((resolve, reject) => {
        const timer = setTimeout(() => resolve({ error: TOO_SLOW, state: "broken" }), allowanceMs(bytes) + GRACE_MS);
        nextReply()
          .finally(() => clearTimeout(timer))
          .then(resolve, reject);
      });
    },
    stop: () => worker.terminate(),
  };
}
