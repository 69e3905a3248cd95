import { parseScript } from "../../lib/expression/script.ts";
import { messageOf } from "../store/notice.ts";
import { Asking } from "./asking.ts";
import type { Job, Order, RunEvent } from "./protocol.ts";
import { rehearse } from "./rehearsal.ts";
import { createWorkerEvaluator } from "./sandbox.ts";
import { type Ready, setUp } from "./setup.ts";

/** A loop can end thousands of items a second, and the page draws once for each message. */
const BATCH_MS = 30;

const evaluate = createWorkerEvaluator();
let current: { asking: Asking; stop: AbortController } | undefined;

function tellerFor(workflow: string): (event: RunEvent) => void {
  const events: RunEvent[] = [];
  return (event) => {
    if (events.push(event) === 1) setTimeout(() => postMessage([workflow, events.splice(0)]), BATCH_MS);
  };
}

async function prepare(text: string, workflow: string, tell: (event: RunEvent) => void): Promise<Ready | undefined> {
  const ready = await setUp(text, workflow).catch((error) => ({
    errors: [{ severity: "error" as const, code: "unreadable", path: "", message: messageOf(error) }],
  }));
  tell({ type: "prepared", prepared: "errors" in ready ? ready : { setup: ready.setup } });
  return "errors" in ready ? undefined : ready;
}

async function run(job: Job): Promise<void> {
  const tell = tellerFor(job.workflow);
  const [asking, stop] = [new Asking(tell), new AbortController()];
  current = { asking, stop };
  try {
    // The sandbox starts first, so that its loading counts in no step's time.
    const [ready] = await Promise.all([prepare(job.text, job.workflow, tell), evaluate(parseScript("0"), {})]);
    if (!ready) throw new Error("The project had errors.");
    const ending = await rehearse(job, ready, evaluate, { tell, ask: asking.ask.bind(asking), stop: stop.signal });
    tell({ type: "over", ending });
  } catch (error) {
    tell({ type: "broke", message: messageOf(error) });
  }
}

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.type === "prepare") void prepare(order.text, order.workflow, tellerFor(order.workflow));
  else if (order.type === "run") void run(order.job);
  else if (order.type === "answer") current?.asking.answer(order.id, order.answer);
  else current?.stop.abort();
});
