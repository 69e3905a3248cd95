import { messageOf } from "../generator/runtime/log.ts";
import { loadRoutes } from "../lib/catalog/operations.ts";
import { check } from "../lib/check/check.ts";
import { draft } from "../lib/draft/draft.ts";
import type { Outcome, Tokens } from "../lib/draft/stages.ts";
import { stepsOf, workflowNamed } from "../lib/engine/reach.ts";
import { createEvaluator } from "../lib/expression/sandbox.ts";
import type { Model } from "../lib/llm/model.ts";
import { parseProject } from "../lib/project/parse.ts";
import { operationsOf } from "../lib/rehearsal/operations.ts";
import { sampleResponses } from "../lib/rehearsal/responses.ts";
import { runOnPractice } from "../lib/trial/trial.ts";

export interface Score {
  request: string;
  /** `runs` and `checks` both pass `check`. The others are how the draft ended instead. */
  verdict: "runs" | "checks" | Exclude<Outcome["type"], "project">;
  /** Why it got no further. */
  detail?: string;
  tokens: Tokens;
}

const evaluate = createEvaluator();

export async function score(request: string, model: Model): Promise<Score> {
  for await (const event of draft({ prompt: request, model })) {
    if (event.type === "stage") continue;
    const { type, tokens } = event;
    if (type !== "project") return { request, verdict: type, detail: "message" in event ? event.message : "", tokens };
    const detail = await practiceFault(event.text).catch(messageOf);
    return { request, verdict: detail ? "checks" : "runs", detail, tokens };
  }
  throw new Error("A draft that nobody cancelled ended without an outcome.");
}

/** Runs each workflow that something starts, with its first example. One that is only called runs with its caller. */
async function practiceFault(text: string): Promise<string | undefined> {
  const { plan, project } = await check(parseProject(text).value);
  const started = project?.workflows.filter(({ triggers }) => triggers?.length !== 0) ?? [];
  if (!plan || started.length === 0) return "Nothing starts a workflow.";
  for (const { name, examples: [example] = [] } of started) {
    const steps = stepsOf(plan, workflowNamed(plan, name));
    const routes = await loadRoutes(operationsOf(steps));
    const responses = await sampleResponses(steps, routes);
    const given = { args: example?.args, answers: example?.answers };
    const { result } = await runOnPractice({ plan, routes, responses, evaluate, workflow: name, ...given });
    if (result.status !== "ok") return `${name} ended ${result.status}. ${result.errors?.[0]?.message ?? ""}`.trim();
  }
  return undefined;
}
