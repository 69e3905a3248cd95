import { setFlagsFromString } from "node:v8";

/**
 * V8's defaults trade memory for throughput: under steady calls, more than a third of the process would be garbage. A
 * server is started as plain `node dist/server.mjs`, so it cannot ask for less on the command line.
 */
export function keepHeapSmall(): void {
  const keepYoungSpace = (): void => setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--optimize-for-size");
  setFlagsFromString("--heap-growing-percent=30");
  keepYoungSpace();
  // Setting up a worker's heap resets that flag.
  process.on("worker", (worker) => worker.once("online", keepYoungSpace));
}
