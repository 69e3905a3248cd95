import type { RunResult } from "../../../lib/engine/outcome.ts";
import type { Plan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import { needsStore } from "../../../lib/engine/reach.ts";
import { startRun } from "../../../lib/engine/run.ts";
import { LONG_WAIT_MS } from "../../../lib/engine/sleeps.ts";
import type { Admission } from "../store/store.ts";
import type { Acceptance, Answer, Delivery, Dismissal, Dispatcher } from "./dispatcher.ts";
import { type Intake, takeIn } from "./intake.ts";
import { newRunOf } from "./job.ts";
import type { Runs } from "./runs.ts";

export function createDispatcher(plan: Plan, runs: Runs): Dispatcher {
  const isFleeting = (workflow: WorkflowPlan): boolean => workflow.effect === "read" && !needsStore(plan, workflow);
  const fleeting = new Set(plan.workflows.filter(isFleeting));

  async function accept(...delivery: Delivery): Promise<Acceptance> {
    const intake = await takeIn(runs, delivery);
    if ("status" in intake) return intake;
    const { job, input, keys, identity } = intake;
    const { fault } = input;
    // A webhook's sender is told. For an event that nobody hears about, a failed run is the record.
    if (fault && delivery[1].type === "webhook") return { status: "unfit", message: fault.message };
    const admission = await runs.worker.add(newRunOf(job, input, keys, identity), false);
    if (fault) return { status: "unfit", message: fault.message };
    return admission.status === "added" ? { status: "accepted", runId: job.id } : dismissalOf(admission);
  }

  async function answer(...delivery: Delivery): Promise<Answer> {
    const intake = await takeIn(runs, delivery);
    if ("status" in intake) return intake;
    const { job, input } = intake;
    // The sender of a command reads its failure. Nobody reads a pre-event's.
    const isRead = delivery[1].type === "command";
    if (input.fault) {
      if (!isRead) await runs.report(job, { status: "failed", errors: [input.fault] });
      return { status: "unfit", message: input.fault.message };
    }
    return new Promise((resolve, reject) => {
      let isAnswered = false;
      const onAnswer = (output: Record<string, unknown>): void => {
        isAnswered = true;
        resolve({ status: "answered", output });
      };
      const report = async (result: RunResult): Promise<void> => {
        if (isAnswered || !isRead) await runs.report(job, result);
      };
      start(intake, onAnswer, report).then(resolve, reject);
    });
  }

  /** Gives what to answer if the run ends before its output is known. */
  async function start(
    { job, input, keys, identity }: Intake,
    onAnswer: (output: Record<string, unknown>) => void,
    beforeEnd: (result: RunResult) => Promise<void>,
  ): Promise<Answer> {
    const { args } = input;
    const ports = await runs.portsFor(job);
    const options = { onAnswer };
    if (fleeting.has(job.workflow)) {
      const result = await startRun(plan, job.workflow.name, args, ports, options).result;
      await beforeEnd(result);
      return answerOf(result, job.id);
    }
    const admission = await runs.worker.add(newRunOf(job, input, keys, identity), true);
    if (admission.status !== "added") return dismissalOf(admission);
    const { lease } = admission;
    const parking = { afterMs: LONG_WAIT_MS, keepsModel: true };
    return answerOf(await runs.worker.execute({ job, args, ports, lease, parking, options, beforeEnd }).result, job.id);
  }

  return { accept, answer };
}

function dismissalOf(admission: Exclude<Admission, { status: "added" }>): Dismissal {
  if (admission.status === "busy") return admission;
  return { status: admission.status, runId: admission.status === "repeat" ? admission.id : admission.by };
}

function answerOf({ status, output = {}, errors = [] }: RunResult, runId: string): Answer {
  if (status === "waiting") return { status, runId };
  return status === "ok" || status === "partial" ? { status: "answered", output } : { status, errors };
}
