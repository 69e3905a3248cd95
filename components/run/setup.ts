import type { MappedTriggerPlan, Plan, StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";
import { stepsOf, workflowNamed } from "../../lib/engine/reach.ts";
import { seededStore } from "../../lib/practice/seed.ts";
import { parseProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { nameOfTrigger, sampleEvent } from "../../lib/rehearsal/sample-event.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { sampleArguments } from "../../lib/trial/arguments.ts";
import { scriptsOfTrigger } from "../../lib/trial/fit-event.ts";
import { valueAt } from "../../lib/trial/paths.ts";
import { readsBelow, readsIn } from "../../lib/trial/reads.ts";
import { type OutsideStep, StandIns } from "../../lib/trial/stand-ins.ts";
import { check } from "../api/check.ts";
import type { Example, Outside, Setup, Start } from "./protocol.ts";

export interface Ready {
  plan: Plan;
  workflow: WorkflowPlan;
  setup: Setup;
}

export const isOutside = (step: StepPlan): step is OutsideStep =>
  ["sampling", "elicitation", "http", "handler"].includes(step.type);

/** Checks the project, and works out what a run of one workflow starts with unless the user says otherwise. */
export async function setUp(text: string, name: string): Promise<Ready | { errors: Problem[] }> {
  const { plan, project, problems } = await check(parseProject(text).value);
  if (!plan || !project) return { errors: problems.filter(({ severity }) => severity === "error") };
  const workflow = workflowNamed(plan, name);
  const examples = project.workflows.find((one) => one.name === name)?.examples ?? [];
  const standIns = new StandIns(plan);

  function outsideOf(step: OutsideStep): [string, Outside] {
    const isText = step.type === "sampling" && step.responseFormat !== "json" && !step.responseSchema;
    const given = step.type === "elicitation" ? undefined : valueAt(examples[0]?.answers, [step.id]);
    return [step.id, { type: step.type, isText, sample: given ?? standIns.resultOf(step, true) }];
  }

  const env = standIns.environment();
  const setup: Setup = {
    starts: await startsOf(workflow, examples),
    params: workflow.params,
    steps: workflow.steps,
    outside: new Map(stepsOf(plan, workflow).filter(isOutside).reverse().map(outsideOf)),
    env: Object.fromEntries(plan.env.flatMap(({ name, secret }) => (secret ? [] : [[name, env[name] ?? ""]]))),
  };
  return { plan, workflow, setup };
}

/** The first is that of the workflow's first trigger. */
async function startsOf(workflow: WorkflowPlan, examples: Example[]): Promise<Start[]> {
  const [first] = examples;
  const calls: Start[] = (first ? examples : [{ args: sampleArguments(workflow, seededStore()) }]).map(
    ({ args, answers }: Example, index) => ({
      key: `arguments ${index}`,
      title: first ? `The arguments of example ${index + 1}` : "Arguments",
      sample: args,
      answers,
      read: [],
    }),
  );
  const mapped = workflow.triggers.filter((trigger) => trigger.type !== "tool");
  const events = mapped.map(async (trigger, index): Promise<Start> => {
    const sample = await sampleEvent(workflow, trigger, new Date().toISOString(), first?.args);
    const name = nameOfTrigger(trigger);
    const title = `A sample event of ${name}`;
    return { key: `${name} ${index}`, title, trigger, sample, answers: first?.answers, read: readOf(trigger, sample) };
  });
  const fired = await Promise.all(events);
  return workflow.triggers[0]?.type === "tool" ? [...calls, ...fired] : [...fired, ...calls];
}

function readOf(trigger: MappedTriggerPlan, event: Fields): string[][] {
  const paths = readsBelow(readsIn(scriptsOfTrigger(trigger)), ["event"])
    .map(({ path, isCalled }) => (isCalled || path.at(-1) === "length" ? path.slice(0, -1) : path))
    // A command's `args` follow from its `text`.
    .map((path) => (trigger.type === "command" && path[0] === "args" ? ["text"] : path))
    .filter((path) => ["string", "number", "boolean"].includes(typeof valueAt(event, path)));
  return [...new Map(paths.map((path) => [path.join("."), path])).values()];
}
