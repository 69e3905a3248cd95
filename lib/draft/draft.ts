import type { SearchResult } from "../catalog/types.ts";
import type { Model } from "../llm/model.ts";
import { PROVIDERS } from "../llm/settings.ts";
import { parseProject } from "../project/parse.ts";
import { asSaved } from "./as-saved.ts";
import { classify, retrieve } from "./candidates.ts";
import type { Job, Progress } from "./job.ts";
import { createMeter } from "./meter.ts";
import { nearestExample } from "./nearest-example.ts";
import { outline } from "./outline.ts";
import { refine } from "./refine.ts";
import { withNewAppId } from "./revise.ts";
import type { Selection } from "./selection.ts";
import { type DraftEvent, done, type Outcome, type SearchResultEvent, type StageEvent } from "./stages.ts";
import { counted } from "./wording.ts";

export interface DraftRequest {
  prompt: string;
  /** A project's text. With it, the prompt is a change to that project, which need not pass `check`. */
  project?: string;
  /** With it, only the stages after `map` run. */
  selection?: Selection;
  model?: Model;
  signal?: AbortSignal;
}

const SHOWN_WITHOUT_MODEL = 12;

const HOW_TO_ADD_MODEL =
  `For a draft of your own job, set LLM_PROVIDER (${PROVIDERS.join(", ")}), LLM_MODEL and LLM_API_KEY, ` +
  "and start Gantry again. For a model on your own machine, set LLM_BASE_URL too.";

/** Gives its stages, then one outcome. It never throws; once `signal` aborts, it just ends. */
export async function* draft(request: DraftRequest): AsyncGenerator<DraftEvent> {
  const { project, model, signal = new AbortController().signal } = request;
  const meter = model && createMeter(model, signal);
  const spent = (event: StageEvent | Outcome): DraftEvent => ({
    ...event,
    tokens: meter?.tokens() ?? { input: 0, output: 0, calls: 0, estimated: false },
  });
  try {
    const progress = runStages(request, meter?.ask);
    let next = await progress.next();
    for (; !next.done && !signal.aborted; next = await progress.next()) yield spent(next.value);
    if (signal.aborted) return;
    const outcome = next.value;
    const isRevision = project && (outcome.type === "project" || outcome.type === "unfinished");
    yield spent(isRevision ? { ...outcome, text: asSaved(outcome.text, project) } : outcome);
  } catch (error) {
    if (!signal.aborted)
      yield spent({ type: "error", message: error instanceof Error ? error.message : String(error) });
  }
}

async function* runStages({ prompt, project, selection }: DraftRequest, ask?: Job["ask"]): Progress {
  const job = ask && { prompt, project: project === undefined ? undefined : parseProject(project), ask };
  if (job && selection) {
    yield* announce({ ...selection, prompt });
    return yield* refine(job, { ...selection, prompt });
  }
  const domains = classify(prompt);
  yield done("classify", domains.join(", ") || "None stands out", { domains });
  const found = retrieve(prompt, domains);
  yield done(
    "retrieve",
    `${counted(found.operations.length, "operation")}, ${counted(found.events.length, "event")}`,
    found,
  );
  if (!job) return searchResult(prompt, found);

  const outlined = yield* outline(job, found);
  if (outlined.type !== "outlined") return outlined;
  yield* announce(outlined.selection);
  return yield* refine(job, outlined.selection, outlined.written);
}

/** The three stages that share one call. */
function* announce(selection: Selection): Generator<StageEvent> {
  const { workflows, topics, operations } = selection;
  const size = counted(workflows.flatMap(({ steps }) => steps).length, "step");
  yield done("outline", `${counted(workflows.length, "workflow")}, ${size}`, { workflows, topics });
  const chosen = operations.map(({ name, reason }) => ({ name, reason }));
  yield done("select", counted(chosen.length, "operation"), { operations: chosen });
  yield done("map", counted(operations.flatMap(({ steps }) => steps).length, "call"), selection);
}

function searchResult(prompt: string, found: SearchResult): SearchResultEvent {
  const { text, title } = nearestExample(prompt, found);
  return {
    type: "search-result",
    text: withNewAppId(text),
    example: title,
    operations: found.operations.slice(0, SHOWN_WITHOUT_MODEL),
    events: found.events,
    howToAddModel: HOW_TO_ADD_MODEL,
  };
}
