import type { RunError, RunResult } from "../../../lib/engine/outcome.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import { workflowNamed } from "../../../lib/engine/reach.ts";
import { log } from "../log.ts";
import type { NewRun } from "../store/store.ts";
import { type Job, keysOf, newJob, newRunOf, ON_FAILURE } from "./job.ts";

/** An error may quote a message, whose line breaks and escapes must not reach a log or a terminal as such. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ");

export function describeError({ step, item, message }: RunError): string {
  return oneLine(step ? `${step}${item === undefined ? "" : `[${item}]`}: ${message}` : message);
}

/** Logs what went wrong in a run that nobody watched, and gives the run that its `onFailure` asks for. */
export async function reportUnwatched(job: Job, result: RunResult, ports: Ports): Promise<NewRun | undefined> {
  const { id, workflow, trigger, kept, retries = 0 } = job;
  const { status, errors = [] } = result;
  if (status === "failed" || status === "partial")
    log(`${workflow.name}, on ${trigger}: run ${id} ended ${status}. ${errors.map(describeError).join(" | ")}`);
  // Two workflows that name each other would fail in turns for ever.
  if (status !== "failed" || !workflow.onFailure || trigger === ON_FAILURE) return undefined;

  const target = workflowNamed(kept.plan, workflow.onFailure);
  const { properties = {}, additionalProperties } = target.params;
  const given = Object.entries({ workflow: workflow.name, runId: id, errors });
  const args = Object.fromEntries(given.filter(([key]) => additionalProperties !== false || key in properties));
  const alarm = newJob(kept, target, ON_FAILURE);
  // An alarm too many is better than none.
  const keys = await keysOf(alarm, args, ports).catch(() => []);
  return newRunOf(alarm, { args }, keys, [id, retries]);
}
