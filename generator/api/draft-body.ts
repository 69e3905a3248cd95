import * as z from "zod";
import { selectionSchema } from "../../lib/draft/selection.ts";
import { KEY_PROVIDERS, KEY_TEXT, MODEL_NAME, type OwnKey } from "../../lib/llm/own-key.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { Refusal } from "./refusal.ts";

const MAX_PROMPT = 10_000;
/** The model reads all of it, in each call. */
const MAX_PROJECT = 100_000;
const MAX_SELECTION = 100_000;
/** All of them together, with their escapes. */
const MAX_BODY = 400_000;
const ON_CANVAS = "Make this change on the canvas.";

// Object.keys forgets which keys an object has.
const providers = Object.keys(KEY_PROVIDERS) as OwnKey["provider"][];

/** No message repeats a value, which could be a misplaced key. */
const ownKeySchema = z.strictObject(
  {
    provider: z.enum(providers, `\`ownKey.provider\` must be one of: ${providers.join(", ")}.`),
    model: z.string("`ownKey.model` must be text.").trim().regex(MODEL_NAME, "`ownKey.model` is not a model's name."),
    key: z.string("`ownKey.key` must be text.").trim().regex(KEY_TEXT, "`ownKey.key` is not a key. Copy it again."),
  },
  "`ownKey` takes `provider`, `model` and `key`. Only the operator sets a base URL.",
);

const bodySchema = z.strictObject(
  {
    prompt: z.string("`prompt` must be text.").trim().min(1, "`prompt` is empty. Describe the job."),
    project: z
      .union([z.string(), z.record(z.string(), z.unknown())], "`project` must be a project, or its text.")
      .nullish()
      .transform((project) => (typeof project === "string" ? project : project ? JSON.stringify(project) : undefined)),
    selection: selectionSchema.optional(),
    ownKey: ownKeySchema.optional(),
  },
  {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `The body takes \`prompt\`, \`project\`, \`selection\` and \`ownKey\`, not \`${issue.keys[0]}\`.`
        : "The body must be a JSON object with `prompt` and, for a change, `project`.",
  },
);

export type DraftBody = z.infer<typeof bodySchema>;

/** What it throws, a guarded handler answers with 400 or 413. */
export function readDraftBody(body: string): DraftBody {
  refuseAbove(MAX_BODY, body, "The request", "Send a smaller project.");
  const { data, error } = bodySchema.safeParse(readJson(body));
  if (error) throw new Refusal(400, "bad-request", error.issues.slice(0, 5).map(describe).join(" "));
  refuseAbove(MAX_PROMPT, data.prompt, "The prompt", "Shorten it.");
  refuseAbove(MAX_SELECTION, JSON.stringify(data.selection ?? ""), "The selection", "Draft without it.");
  if (data.project === undefined) return data;
  refuseAbove(MAX_PROJECT, data.project, "The project", ON_CANVAS);
  const { value } = parseProject(data.project);
  refuseAbove(2 * MAX_PROJECT, JSON.stringify(value), "With its aliases written out, the project", ON_CANVAS);
  return data;
}

function describe({ path, message }: z.core.$ZodIssue): string {
  return path[0] === "selection" ? `\`${path.join(".")}\`: ${message}` : message;
}

function readJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch (error) {
    // Some of Node's messages quote the text around the fault, which may be a key.
    throw new Refusal(
      400,
      "unreadable",
      `The body is not JSON. ${(error as SyntaxError).message.replace(/, (\.\.\.)?".*/s, "")}.`,
    );
  }
}

function refuseAbove(limit: number, text: string, subject: string, advice: string): void {
  if (text.length <= limit) return;
  const message = `${subject} is longer than the limit of ${limit.toLocaleString("en")} characters for a draft.`;
  throw new Refusal(413, "limit", `${message} ${advice}`);
}
