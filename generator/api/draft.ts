import * as z from "zod";
import { type DraftRequest, draft } from "../../lib/draft/draft.ts";
import { configuredModel, type Model } from "../../lib/llm/model.ts";
import { isConfigured } from "../../lib/llm/settings.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { readBody } from "./body.ts";
import { guarded } from "./guard.ts";
import { Refusal } from "./refusal.ts";

const MAX_PROMPT = 10_000;
/** A model writes the whole project out again, and few can write more than this in one reply. */
const MAX_PROJECT = 100_000;

const bodySchema = z.strictObject(
  {
    prompt: z.string("`prompt` must be text.").trim().min(1, "`prompt` is empty. Describe the job."),
    project: z
      .union([z.string(), z.record(z.string(), z.unknown())], "`project` must be a project, or its text.")
      .nullish(),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `The body takes \`prompt\` and \`project\`, not \`${issue.keys[0]}\`.`
        : "The body must be a JSON object with `prompt` and, for a change, `project`.",
  },
);

/** Without a model there is no key to spend, so the search result needs no token. */
export function answerDraft(request: Request): Response | Promise<Response> {
  return guarded(streamDraft, { token: isConfigured(process.env) })(request);
}

async function streamDraft(request: Request): Promise<Response> {
  const closed = new AbortController();
  const signal = AbortSignal.any([request.signal, closed.signal]);
  const job = readJob(await readBody(request));
  const events = draft({ ...job, model: operatorsModel(), signal });
  const lines = new ReadableStream<string>({
    async pull(controller) {
      const { done, value } = await events.next();
      if (closed.signal.aborted) return;
      if (done) controller.close();
      else controller.enqueue(`${JSON.stringify(value)}\n`);
    },
    cancel: () => closed.abort(),
  });
  return new Response(lines.pipeThrough(new TextEncoderStream()), {
    // Compression, or a proxy's buffer, would hold the stages back until the end.
    headers: {
      "content-type": "application/x-ndjson",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}

function readJob(body: string): Pick<DraftRequest, "prompt" | "project"> {
  const { data, error } = bodySchema.safeParse(readJson(body));
  if (error) throw new Refusal(400, "bad-request", error.issues.map((issue) => issue.message).join(" "));
  const { prompt, project } = data;
  refuseAbove(MAX_PROMPT, prompt, "The prompt", "Shorten it.");
  if (project === undefined || project === null) return { prompt };
  const source = parseProject(typeof project === "string" ? project : JSON.stringify(project));
  refuseAbove(MAX_PROJECT, source.text, "The project", "Make this change on the canvas.");
  return { prompt, project: source };
}

function readJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch (error) {
    throw new Refusal(400, "unreadable", `The body is not JSON. ${(error as SyntaxError).message}`);
  }
}

function refuseAbove(limit: number, text: string, subject: string, advice: string): void {
  if (text.length <= limit) return;
  const message = `${subject} is longer than the limit of ${limit.toLocaleString("en")} characters for a draft.`;
  throw new Refusal(413, "limit", `${message} ${advice}`);
}

function operatorsModel(): Model | undefined {
  try {
    return configuredModel(process.env);
  } catch (error) {
    throw new Refusal(503, "model-settings", (error as Error).message);
  }
}
