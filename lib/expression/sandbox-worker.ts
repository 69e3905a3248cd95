import { type MessagePort, workerData } from "node:worker_threads";
import type { Job } from "./job.ts";
import { poll } from "./poll.ts";
import { loadQuickJs } from "./quickjs.ts";

const port: MessagePort = workerData;

// Listening comes first: a thread with nothing to listen to waits until V8 has optimised all of QuickJS.
port.on("message", (first: Job) => {
  for (let job: Job | undefined = first; job; job = poll<Job>(port)) port.postMessage(run(job));
});
const run = await loadQuickJs();
port.postMessage("ready");
