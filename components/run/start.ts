import { post, Refused } from "../api/post.ts";
import { currentToken } from "../api/token.ts";
import { currentDocument, currentWorkflow } from "../store/document.ts";
import { messageOf, notify } from "../store/notice.ts";
import { useView } from "../store/view.ts";
import { benchOf, changeBench, remember, useBenches } from "./bench.ts";
import { useLastRun } from "./last-run.ts";
import { advance, freshProgress, isRunning } from "./progress.ts";
import type { Job, Order, RunEvent } from "./protocol.ts";

let worker: Worker | undefined;
/** The workflow of the one run that can be under way. */
let running: string | undefined;

// Nothing of one project's run may show in the next, or go on writing behind it.
useView.subscribe(({ opened }, before) => {
  if (opened === before.opened) return;
  worker?.terminate();
  worker = running = undefined;
});

function order(message: Order): void {
  if (!worker) {
    worker = new Worker(new URL("./run-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<[string, RunEvent[]]>) => hear(...data);
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
      const workflow = running ?? currentWorkflow()?.workflow.name;
      if (workflow !== undefined) fail(workflow, "The engine stopped, or could not be loaded. Reload the page.");
    };
  }
  worker.postMessage(message);
}

function hear(workflow: string, events: RunEvent[]): void {
  for (const event of events) if (event.type === "prepared") changeBench(workflow, { prepared: event.prepared });
  const before = benchOf(workflow).run;
  if (!before || !isRunning(before)) return;
  const run = advance(before, events);
  changeBench(workflow, { run });
  if (!isRunning(run)) running = undefined;
  const { ending } = run;
  if (!ending) return;
  remember(run.isLive ? "live" : "practice", ending.memory);
  useLastRun.setState(({ scopes }) => ({ scopes: new Map(scopes).set(workflow, ending.scope) }));
}

function fail(workflow: string, failure: string): void {
  running = undefined;
  changeBench(workflow, { run: { ...(benchOf(workflow).run ?? freshProgress(false)), failure }, page: "result" });
}

export function prepare(text: string, workflow: string): void {
  order({ type: "prepare", text, workflow });
}

export async function start(upTo?: string): Promise<void> {
  const workflow = currentWorkflow()?.workflow.name;
  if (workflow === undefined) return notify({ message: "There is no workflow to try." });
  if (running !== undefined) {
    return notify({ message: `\`${running}\` is still running.`, action: { label: "Stop it", run: stop } });
  }
  const { text } = currentDocument();
  const { target, memory } = useBenches.getState();
  const job: Job = { text, workflow, upTo, choices: benchOf(workflow).choices[target], memory: memory[target] };
  running = workflow;
  changeBench(workflow, { run: freshProgress(target === "live", upTo), page: "result" });
  try {
    const live = target === "live" ? await liveWorkspace() : undefined;
    if (running === workflow) order({ type: "run", job: { ...job, live } });
  } catch (error) {
    fail(workflow, (error instanceof Refused && error.problems[0]?.message) || messageOf(error));
  }
}

/** Here a missing token is asked for, which the worker cannot do. */
async function liveWorkspace(): Promise<Job["live"]> {
  const { baseUrl } = await (await post("/api/live/workspace", "application/json", "{}")).json();
  return { baseUrl, token: currentToken() };
}

export function answer(id: number, answer: unknown): void {
  order({ type: "answer", id, answer });
}

export function stop(): void {
  order({ type: "stop" });
}
