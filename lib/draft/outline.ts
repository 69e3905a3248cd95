import * as z from "zod";
import { findEvent } from "../catalog/events.ts";
import { findOperation, nearestOperations } from "../catalog/operations.ts";
import type { SearchResult } from "../catalog/types.ts";
import { triggerSchema } from "../project/schema.ts";
import { listAt, memberOf } from "../project/values.ts";
import { widen } from "./candidates.ts";
import { ADVICE, type Job, type Progress } from "./job.ts";
import { OUTLINE_RULES, outlinePrompt } from "./outline-prompt.ts";
import { answerIn, type Data, dataIn } from "./reply.ts";
import type { Selection } from "./selection.ts";
import { type AnswerEvent, begun, done, type ErrorEvent } from "./stages.ts";
import { choicesOf, outlineOf, stepsIn, topicsOf } from "./uses.ts";
import { counted, quoted } from "./wording.ts";

const MAX_ROUNDS = 3;
const MAX_SEARCHES = 6;
const TRIGGER_TYPES: string[] = triggerSchema.options.map(({ shape }) => shape.type.value);

const text = z.string().catch("");
const replySchema = z.object({
  outline: z.array(
    z.object({
      name: z.string(),
      triggers: z.array(z.string()).default([]),
      steps: z.array(z.object({ id: z.string(), type: z.string(), does: text, operation: text, why: text })),
    }),
  ),
  uses: z.array(z.string()).catch([]),
});

export interface Outlined {
  type: "outlined";
  selection: Selection;
  /** Some models skip the outline and write the project at once. It then stands for both. */
  written?: Data;
}

/** What to tell the model in the next round, and what to look up for it. */
interface Retry {
  type: "retry";
  fault: string;
  searches: string[];
}

/** One call outlines the workflows, chooses the operations and says which step calls which. */
export async function* outline(job: Job, candidates: SearchResult): Progress<Outlined | AnswerEvent | ErrorEvent> {
  let found = candidates;
  let note = "";
  for (let round = 1; ; round++) {
    yield begun("outline", round === 1 ? "Asking the model" : `Asking the model again (${round} of ${MAX_ROUNDS})`);
    const reply = await job.ask(OUTLINE_RULES, outlinePrompt(job, found, note));
    const result = judge(job, reply);
    if (result.type !== "retry") return result;
    if (round === MAX_ROUNDS) return { type: "error", message: `The model gave no outline. ${result.fault} ${ADVICE}` };
    const demand =
      round + 1 === MAX_ROUNDS ? "Search no more: reply with outline or cannot." : "Reply with JSON alone.";
    note = `# Your last reply\n${result.fault} ${demand}`;
    if (result.searches.length === 0) continue;
    found = widen(found, result.searches.slice(0, MAX_SEARCHES));
    note += " The lists now hold what a search found.";
    yield done("retrieve", `${counted(found.operations.length, "operation")}, after a further search`, found);
  }
}

function judge(job: Job, reply: string): Outlined | AnswerEvent | Retry {
  const data = dataIn(reply);
  if (!data) return retry(`It said only: ${quoted(reply)}`);
  const answer = answerIn(data);
  if (answer) return answer;
  const searches = [memberOf(data.value, "search") ?? []].flat().map(String).filter(Boolean);
  if (searches.length > 0 && listAt(data.value, "outline").length === 0) {
    return retry(`It looked for ${searches.map(quoted).join(", ")}.`, searches);
  }
  if (/^format:|"format"\s*:\s*1/m.test(data.text)) {
    return { ...outlined(job, outlineOf(data.value), stepsIn(data.value), []), written: data };
  }
  return data.fault ? retry(data.fault) : judgeOutline(job, data.value);
}

function judgeOutline(job: Job, value: unknown): Outlined | Retry {
  const { data, error } = replySchema.safeParse(value);
  if (error)
    return retry(
      error.issues
        .slice(0, 3)
        .map(({ path, message }) => `${path.join(".")}: ${message}.`)
        .join(" "),
    );
  const steps = data.outline.flatMap((workflow) => workflow.steps);
  if (steps.length === 0 && !job.project && data.uses.length === 0) return retry("It had no step.");

  const calls = steps.filter(({ type }) => type === "api_call");
  const invented = calls.filter(({ operation }) => !findOperation(operation));
  const unknown = data.outline
    .flatMap(({ triggers }) => triggers)
    .filter((trigger) => !TRIGGER_TYPES.includes(trigger) && !findEvent(trigger));
  const faults = [
    ...invented.map(({ id, operation }) =>
      operation ? `Rocket.Chat has no operation \`${operation}\`.` : `The step \`${id}\` named no operation.`,
    ),
    ...unknown.map((trigger) => `There is no trigger or event \`${trigger}\`.`),
  ];
  const searches = invented.flatMap(({ does, operation }) => [does, ...nearestOperations(operation).slice(0, 1)]);
  if (faults.length > 0) return retry(faults.join(" "), [...searches, ...unknown]);

  const workflows = data.outline.map((workflow) => ({
    ...workflow,
    steps: workflow.steps.map(({ id, type, does }) => ({ id, type, does })),
  }));
  const called = calls.map(({ id, operation, why, does }) => ({ id, operationId: operation, why: why || does }));
  return outlined(job, workflows, called, data.uses);
}

function outlined(
  { prompt, project }: Job,
  workflows: Selection["workflows"],
  steps: unknown[],
  uses: string[],
): Outlined {
  const topics = topicsOf(workflows, uses);
  const selection = { version: 1 as const, prompt, isChange: Boolean(project), workflows, topics };
  return { type: "outlined", selection: { ...selection, operations: choicesOf(steps) } };
}

function retry(fault: string, searches: string[] = []): Retry {
  return { type: "retry", fault, searches };
}
