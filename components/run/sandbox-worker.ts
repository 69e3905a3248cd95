import type { Job } from "../../lib/expression/job.ts";
import { loadQuickJs } from "../../lib/expression/quickjs.ts";

void loadQuickJs().then((run) => {
  addEventListener("message", ({ data: job }: MessageEvent<Job>) => postMessage(run(job)));
  postMessage({});
}, reportError);
