import { parentPort } from "node:worker_threads";
import type { Job } from "./job.ts";
import { loadQuickJs } from "./quickjs.ts";

const run = await loadQuickJs();
parentPort?.on("message", (job: Job) => parentPort?.postMessage(run(job)));
parentPort?.postMessage("ready");
