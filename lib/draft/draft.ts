import { search } from "../catalog/search.ts";
import type { SearchResult } from "../catalog/types.ts";
import { check } from "../check/check.ts";
import type { Model } from "../llm/model.ts";
import { PROVIDERS } from "../llm/settings.ts";
import { parseProject, type Source } from "../project/parse.ts";
import type { Project } from "../project/schema.ts";
import { guideOn, topicsFor } from "./guide.ts";
import { nearestExample } from "./nearest-example.ts";
import { firstPrompt, type Job, reminderPrompt, repairPrompt } from "./prompts.ts";
import { type Review, review } from "./review.ts";
import { revise, withNewAppId } from "./revise.ts";
import type { DraftEvent, ErrorEvent, SearchResultEvent, StageEvent } from "./stages.ts";

export interface DraftRequest {
  prompt: string;
  /** With it, the prompt is a change to this project. It need not pass `check`. */
  project?: Source;
  model?: Model;
  signal?: AbortSignal;
}

const CANDIDATES = 12;
const MAX_REPAIRS = 3;

const HOW_TO_ADD_MODEL =
  `For a draft of your own job, set LLM_PROVIDER (${PROVIDERS.join(", ")}), LLM_MODEL and LLM_API_KEY, ` +
  "and start Gantry again. For a model on your own machine, set LLM_BASE_URL too.";

/** Gives its stages, then one project, search result or error. It never throws; once `signal` aborts, it just ends. */
export async function* draft({
  prompt,
  project,
  model,
  signal = new AbortController().signal,
}: DraftRequest): AsyncGenerator<DraftEvent> {
  try {
    yield stage("search", "Looking for operations and events that fit");
    const found = search(prompt, CANDIDATES);
    if (!model) yield searchResult(prompt, found);
    else
      yield* write({ prompt, project, found }, (text) =>
        model({ systemPrompt: guideOn(topicsFor(prompt)), prompt: text }, signal),
      );
  } catch (error) {
    if (!signal.aborted) yield { type: "error", message: error instanceof Error ? error.message : String(error) };
  }
}

function searchResult(prompt: string, found: SearchResult): SearchResultEvent {
  const { text, title } = nearestExample(prompt, found);
  return { type: "search-result", text: withNewAppId(text), example: title, ...found, howToAddModel: HOW_TO_ADD_MODEL };
}

async function* write(job: Job, ask: (prompt: string) => Promise<string>): AsyncGenerator<DraftEvent> {
  yield stage("model", job.project ? "Asking the model for the change" : "Asking the model for a draft");
  let reply = await ask(await firstPrompt(job));
  let last: Review | undefined;
  for (let repair = 1; ; repair++) {
    yield stage("check", "Checking the draft");
    last = (await review(reply)) ?? last;
    if (last?.project) return yield await finish(job, last.text, last.project);
    if (repair > MAX_REPAIRS) return yield givenUp(reply, last);
    const fault = last ? count(last) : "the reply held no project";
    yield stage("repair", `Repair ${repair} of ${MAX_REPAIRS}: ${fault}`);
    reply = await ask(await (last ? repairPrompt(job, last) : reminderPrompt(job)));
  }
}

/** What is handed over is checked as it stands, so that each problem's path points into that very text. */
async function finish(job: Job, written: string, project: Project): Promise<DraftEvent> {
  const text = job.project ? revise(job.project, project) : withNewAppId(written);
  const { ok, problems } = await check(parseProject(text).value);
  if (ok) return { type: "project", text, problems };
  return { type: "error", message: "The change does not fit the project's own appId or layout.", problems };
}

function givenUp(reply: string, last: Review | undefined): ErrorEvent {
  const advice = "Say more exactly what should happen, or choose a stronger LLM_MODEL.";
  if (!last) return { type: "error", message: `The model wrote no project. It said: "${shorten(reply)}" ${advice}` };
  const message = `The model's draft still has ${count(last)} after ${MAX_REPAIRS} repairs. ${advice}`;
  return { type: "error", message, problems: last.problems };
}

function stage(name: StageEvent["stage"], message: string): StageEvent {
  return { type: "stage", stage: name, message };
}

function count({ problems }: Review): string {
  return problems.length === 1 ? "1 problem" : `${problems.length} problems`;
}

function shorten(reply: string): string {
  const words = reply.trim().split(/\s+/).join(" ");
  return words.length > 300 ? `${words.slice(0, 300)}…` : words;
}
