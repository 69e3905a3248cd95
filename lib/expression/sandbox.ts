import { type Evaluate, evaluatorOver } from "./evaluate.ts";

/** Evaluates in this thread, where a script stuck inside a built-in can overrun its time. Servers use a worker. */
export function createEvaluator(): Evaluate {
  return evaluatorOver(async () => {
    const run = await (await import("./quickjs.ts")).loadQuickJs();
    return { run: async (job) => run(job), stop() {} };
  });
}
