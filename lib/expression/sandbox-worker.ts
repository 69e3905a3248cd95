import { parentPort } from "node:worker_threads";
import type { Job } from "./job.ts";
import { loadQuickJs } from "./quickjs.ts";

// Listening comes first: a thread with nothing to listen to waits until V8 has optimised all of QuickJS.
parentPort?.on("message", (job: Job) => parentPort?.postMessage(run(job)));
const run = await loadQuickJs();
parentPort?.postMessage("ready");
