import type { RunResult, StepReport } from "../engine/outcome.ts";
import type { Plan } from "../engine/plan.ts";
import type { Ports, Workspace } from "../engine/ports.ts";
import { stepsOf, workflowNamed } from "../engine/reach.ts";
import { startRun } from "../engine/run.ts";
import type { Evaluate } from "../expression/evaluate.ts";
import { createPracticeWorkspace } from "../practice/workspace.ts";
import { createClient } from "../rocketchat/client.ts";
import { fetchTransport } from "../rocketchat/fetch-transport.ts";
import type { Routes } from "../rocketchat/route.ts";
import { sampleArguments } from "./arguments.ts";
import { Furnisher } from "./furnisher.ts";
import { type Attempt, bestAttempt, type Guesses } from "./guesses.ts";
import { isModelled } from "./modelled.ts";
import { stringsIn } from "./scripts.ts";
import { StandIns } from "./stand-ins.ts";

export interface Trial {
  plan: Plan;
  routes: Routes;
  workflow: string;
  /** Without them, they are made from the schema and the practice workspace. */
  args?: Record<string, unknown>;
  /** Refuses a user or a room in `args` that the practice workspace lacks. Otherwise they exist, as in an example. */
  strict?: boolean;
  /** By step id: the result of a sampling, elicitation or http step. `null` declines a question. */
  answers?: Record<string, unknown>;
  /** By operation, for those that the practice workspace does not model. */
  responses?: Record<string, unknown>;
  evaluate: Evaluate;
  /** Hears of each step once the run is over. */
  onStep?: (report: StepReport) => void;
}

export interface TrialOutcome {
  result: RunResult;
  args: Record<string, unknown>;
  /** The operation of each call that a step made, in the order in which they began. */
  calls: string[];
  /** The operations and the steps whose results came from neither the practice workspace nor `answers`. */
  madeUp: string[];
}

/** Runs a workflow with the real engine and the real client on a fresh workspace in memory. It uses no network. */
export async function runOnPractice(trial: Trial): Promise<TrialOutcome> {
  const { plan } = trial;
  const steps = stepsOf(plan, workflowNamed(plan, trial.workflow));
  const standIns = new StandIns(plan);
  const { reports, ...outcome } = await bestAttempt(steps, (guesses) => attempt(trial, standIns, guesses));
  for (const report of reports) trial.onStep?.(report);
  return outcome;
}

async function attempt(trial: Trial, standIns: StandIns, guesses: Guesses): Promise<TrialOutcome & Attempt> {
  const { plan, routes, answers = {}, responses = {}, evaluate } = trial;
  const workflow = workflowNamed(plan, trial.workflow);
  const apiSteps = stepsOf(plan, workflow).filter((step) => step.type === "api_call");
  const practice = createPracticeWorkspace();
  const client = createClient({ ...practice.credentials, routes, transport: fetchTransport(practice.fetch) });

  const args = trial.args ?? guesses.apply("params", sampleArguments(workflow, practice.store));
  const furnisher = new Furnisher(practice.store, {
    given: namesIn(trial.strict ? trial.args : undefined),
    madeUp: namesIn(trial.args ? undefined : args),
  });
  const calls: string[] = [];
  const reports: StepReport[] = [];
  const madeUp = new Set<string>();

  function openWorkspace(signal: AbortSignal): Workspace {
    const workspace = client.open(signal);
    return {
      self: workspace.self,
      async call(operation, input, options) {
        calls.push(operation);
        const callers = apiSteps.filter((step) => step.operationId === operation);
        if (isModelled(practice, routes, operation, input)) {
          furnisher.prepare(operation, input);
          return standIns.withCustomFields(callers, await workspace.call(operation, input, options));
        }
        madeUp.add(operation);
        return standIns.responseOf(callers, responses[operation]);
      },
    };
  }

  const standIn: Ports["standIn"] = (step) => {
    const answer = Object.hasOwn(answers, step.id) ? answers[step.id] : undefined;
    if (step.type === "elicitation" && answer === true) return standIns.resultOf(step);
    if (answer !== undefined) return answer;
    madeUp.add(`step ${step.id}`);
    if (step.type === "elicitation") return standIns.resultOf(step);
    return guesses.apply(`steps.${step.id}`, standIns.resultOf(step, guesses.apply("fillLists", false)));
  };

  const ports: Ports = { openWorkspace, evaluate, standIn, env: standIns.environment() };
  const result = await startRun(plan, workflow.name, args, ports, { onStep: (report) => reports.push(report) }).next();
  if (result.status === "needs_input") throw new Error("A practice run asked a question that no stand-in answered.");
  return { result, args, calls, madeUp: [...madeUp], reports };
}

function namesIn(args: unknown): Set<string> {
  return new Set(stringsIn(args).map((text) => text.replace(/^[#@]/, "")));
}
