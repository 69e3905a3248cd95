import { isDeepStrictEqual } from "node:util";
import type { RunResult } from "../../lib/engine/outcome.ts";
import type { WorkflowPlan } from "../../lib/engine/plan.ts";
import { stepsOf, workflowNamed } from "../../lib/engine/reach.ts";
import type { Project } from "../../lib/project/schema.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import { nameOfTrigger, sampleEvent, withChanges } from "../../lib/rehearsal/sample-event.ts";
import { runOnPractice, type Trial } from "../../lib/trial/trial.ts";
import { UsageError } from "./arguments.ts";
import { printable } from "./terminal.ts";

/** What `--trigger` and `--event` say. */
export interface Firing {
  trigger?: string;
  event?: Record<string, unknown>;
}

const say = (text: string): void => console.log(printable(text));

/** Runs a workflow on the practice workspace. What the user did not give comes from its examples. */
export async function runPractice(job: Trial, project: Project, firing: Firing): Promise<RunResult> {
  const { plan, routes, args } = job;
  const workflow = workflowNamed(plan, job.workflow);
  const examples = project.workflows.find(({ name }) => name === workflow.name)?.examples ?? [];
  const named = examples.find((one) => isDeepStrictEqual(one.args, args));
  const example = named ?? examples[0];
  const trial = {
    ...job,
    answers: example?.answers,
    responses: await sampleResponses(stepsOf(plan, workflow), routes),
  };
  const isTool = workflow.triggers.some(({ type }) => type === "tool");
  const fires = (firing.trigger ?? firing.event) !== undefined || !(args || example || isTool);
  const index = fires ? indexOfTrigger(workflow, firing) : -1;
  const trigger = workflow.triggers[index];

  say(`Running ${workflow.name} on the practice workspace. Nothing leaves this machine, and waits take no time.`);
  if (trigger && trigger.type !== "tool") {
    const sample = await sampleEvent(workflow, trigger, new Date().toISOString(), example?.args);
    const event = withChanges(trigger, sample, firing.event ?? {});
    say(`It starts from ${nameOfTrigger(trigger)}, with the event ${JSON.stringify(event)}`);
    Object.assign(trial, { trigger: index, event, strict: firing.event !== undefined });
  } else Object.assign(trial, { args: args ?? example?.args, strict: Boolean(args) && !named });

  const { result, madeUp, stored, args: used } = await runOnPractice(trial);
  if (!args && used) say(`With no --args, it ran with ${JSON.stringify(used)}`);
  for (const { name, key, value } of stored)
    say(`It stored ${JSON.stringify(value)} in the state ${name}, under ${key}.`);
  if (madeUp.length > 0) say(`Only a live run really does ${madeUp.join(", ")}. Here, the results were made up.`);
  return result;
}

/** By its number from 1, its type, or its event's or command's name. Without one, the first that has an event. */
function indexOfTrigger({ name, triggers }: WorkflowPlan, { trigger: wanted, event }: Firing): number {
  const spellings = triggers.map((one, index) =>
    one.type === "tool" ? [] : [`${index + 1}`, one.type, nameOfTrigger(one)],
  );
  const index = spellings.findIndex((names) => (wanted === undefined ? names.length > 0 : names.includes(wanted)));
  if (index !== -1 || (wanted ?? event) === undefined) return index;
  const known = spellings.flatMap(([number, , title]) => (title ? `${number} (${title})` : [])).join(", ");
  throw new UsageError(known ? `${name} has no trigger "${wanted}". It has ${known}.` : `No event starts ${name}.`);
}
