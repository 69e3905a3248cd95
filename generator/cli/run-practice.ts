import { isDeepStrictEqual } from "node:util";
import type { RunResult } from "../../lib/engine/outcome.ts";
import { stepsOf, workflowNamed } from "../../lib/engine/reach.ts";
import type { Project } from "../../lib/project/schema.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import { runOnPractice, type Trial } from "../../lib/trial/trial.ts";
import { printable } from "./terminal.ts";

/** Runs a workflow on the practice workspace. What the user did not give comes from its examples. */
export async function runPractice(job: Trial, project: Project): Promise<RunResult> {
  const { plan, routes, workflow, args } = job;
  const examples = project.workflows.find(({ name }) => name === workflow)?.examples ?? [];
  const named = examples.find((one) => isDeepStrictEqual(one.args, args));
  const example = named ?? examples[0];
  const trial = { ...job, args: args ?? example?.args, answers: example?.answers, strict: Boolean(args) && !named };
  const responses = await sampleResponses(stepsOf(plan, workflowNamed(plan, workflow)), routes);

  console.log(`Running ${workflow} on the practice workspace. Nothing leaves this machine.`);
  const outcome = await runOnPractice({ ...trial, responses });
  if (!args) console.log(printable(`With no --args, it ran with ${JSON.stringify(outcome.args)}`));
  const { madeUp } = outcome;
  if (madeUp.length > 0) {
    console.log(printable(`Only a live run really does ${madeUp.join(", ")}. Here, the results were made up.`));
  }
  return outcome.result;
}
