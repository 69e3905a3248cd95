import { skippingClock } from "../engine/clock.ts";
import type { RunResult, StepReport } from "../engine/outcome.ts";
import type { Plan } from "../engine/plan.ts";
import type { Ports } from "../engine/ports.ts";
import { stepsOf, workflowNamed } from "../engine/reach.ts";
import { startRun } from "../engine/run.ts";
import { MemoryStates, type Slot, type Stored } from "../engine/states.ts";
import type { Evaluate } from "../expression/evaluate.ts";
import { createPracticeWorkspace } from "../practice/workspace.ts";
import type { Fields } from "../rocketchat/fields.ts";
import type { Routes } from "../rocketchat/route.ts";
import { sampleArguments } from "./arguments.ts";
import { beginning, furnishFor } from "./event.ts";
import { namesIn } from "./furnisher.ts";
import { type Attempt, bestAttempt, type Guesses } from "./guesses.ts";
import { isModelled } from "./modelled.ts";
import { staged } from "./stage.ts";
import { StandIns } from "./stand-ins.ts";

export interface Trial {
  plan: Plan;
  routes: Routes;
  workflow: string;
  /** Without them, they come from `event`, or are made from the schema and the practice workspace. */
  args?: Fields;
  /** The index of the trigger that gets `event`. */
  trigger?: number;
  event?: Fields;
  /**
   * Refuses a user or a room in `args` that the practice workspace lacks, and takes `event` as it is. Otherwise the
   * names exist, as in an example, and the event counts as made up.
   */
  strict?: boolean;
  /** By step id: the result of a sampling, elicitation, http or handler step. `null` declines a question. */
  answers?: Fields;
  /** By operation, for those that the practice workspace does not model. */
  responses?: Fields;
  evaluate: Evaluate;
  /** Hears of each step once the run is over. */
  onStep?: (report: StepReport) => void;
}

export interface TrialOutcome {
  result: RunResult;
  /** Absent when the trigger started no run. */
  args?: Fields;
  /** The operation of each call that a step made, in the order in which they began. */
  calls: string[];
  /** The operations and the steps whose results came from neither the practice workspace nor `answers`. */
  madeUp: string[];
  /** What the run has stored. Each run starts with no state. */
  stored: (Slot & Stored)[];
}

/** What a sender fills in freely. Other values are tried there, and never in what the workspace supplies. */
const FREE_MEMBERS = ["body", "query", "headers", "args", "text"];

/**
 * Runs a workflow with the real engine and the real client on a fresh workspace in memory. It uses no network, and its
 * waits take no time.
 */
export async function runOnPractice(trial: Trial): Promise<TrialOutcome> {
  const { plan } = trial;
  const workflow = workflowNamed(plan, trial.workflow);
  const standIns = new StandIns(plan);
  const { reports, ...outcome } = await bestAttempt(
    stepsOf(plan, workflow),
    workflow.triggers[trial.trigger ?? -1],
    (guesses) => attempt(trial, standIns, guesses),
  );
  for (const report of reports) trial.onStep?.(report);
  return outcome;
}

async function attempt(trial: Trial, standIns: StandIns, guesses: Guesses): Promise<TrialOutcome & Attempt> {
  const { plan, routes, answers = {}, responses, strict, evaluate } = trial;
  const workflow = workflowNamed(plan, trial.workflow);
  const trigger = workflow.triggers[trial.trigger ?? -1];
  const practice = createPracticeWorkspace();
  const event = { ...trial.event };
  for (const key of FREE_MEMBERS) if (key in event && !strict) event[key] = guesses.apply(`event.${key}`, event[key]);
  furnishFor(event, practice.store);
  const sample = trial.args || trigger ? undefined : guesses.apply("params", sampleArguments(workflow, practice.store));
  const origins = { given: namesIn(strict && trial.args), madeUp: namesIn([sample, !strict && event]) };
  const open = staged(practice, { steps: stepsOf(plan, workflow), routes, responses, standIns, origins });
  const calls: string[] = [];
  const reports: StepReport[] = [];
  const madeUp = new Set<string>();

  const openWorkspace: Ports["openWorkspace"] = (signal) => {
    const { self, call } = open(signal);
    return {
      self,
      call(operation, input, options) {
        calls.push(operation);
        if (!isModelled(practice, routes, operation, input)) madeUp.add(operation);
        return call(operation, input, options);
      },
    };
  };

  const standIn: Ports["standIn"] = (step) => {
    const answer = Object.hasOwn(answers, step.id) ? answers[step.id] : undefined;
    if (step.type === "elicitation" && answer === true) return standIns.resultOf(step);
    if (answer !== undefined) return answer;
    madeUp.add(`step ${step.id}`);
    if (step.type === "elicitation") return standIns.resultOf(step);
    return guesses.apply(`steps.${step.id}`, standIns.resultOf(step, guesses.apply("fillLists", false)));
  };

  const clock = skippingClock();
  const states = new MemoryStates([], clock.now);
  const ports: Ports = { openWorkspace, evaluate, standIn, clock, states, env: standIns.environment() };
  const { args, result: refusal } =
    trigger && trigger.type !== "tool"
      ? await beginning(plan, workflow, trigger, event, ports)
      : { args: trial.args ?? sample, result: undefined };
  const onStep = (report: StepReport): unknown => reports.push(report);
  const result = refusal ?? (await startRun(plan, workflow.name, args, ports, { onStep }).result);
  return { result, args, calls, madeUp: [...madeUp], stored: states.entries(), reports };
}
