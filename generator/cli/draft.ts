import { lstatSync } from "node:fs";
import { findOperation, nearestOperations } from "../../lib/catalog/operations.ts";
import { draft } from "../../lib/draft/draft.ts";
import type { Selection } from "../../lib/draft/selection.ts";
import type { Outcome, ProjectEvent, StageEvent } from "../../lib/draft/stages.ts";
import { swapOperation } from "../../lib/draft/swap.ts";
import { describeTokens } from "../../lib/draft/wording.ts";
import { configuredModel } from "../../lib/llm/model.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { keepSelection, readSelection } from "../last-selection.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readEnvironment } from "../runtime/environment.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { writeNewFile } from "./new-file.ts";
import { showProblems } from "./project-file.ts";
import { describeHits } from "./search.ts";
import { printable } from "./terminal.ts";

const OPTIONS = {
  out: { type: "string" },
  "from-last-selection": { type: "boolean" },
  swap: { type: "string", multiple: true },
} as const;

export async function draftCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, Infinity);
  const { out: file = PROJECT_FILE, swap = [], "from-last-selection": resumes } = values;
  if (swap.length > 0 && !resumes) throw new UsageError("--swap needs --from-last-selection.");
  const selection = resumes ? swap.reduce(applySwap, lastSelection()) : undefined;
  const prompt = [selection?.prompt ?? "", positionals.join(" ")].join("\n").trim();
  if (!prompt) throw new UsageError("Describe the job.");
  // Asked before the model is paid, and again by the write itself.
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new UsageError(`${file} exists, and a draft overwrites nothing. Name another with --out.`);
  }

  let isSelected = false;
  for await (const event of draft({ prompt, selection, model: configuredModel(await readEnvironment(".")) })) {
    keepSelection(event);
    if (event.type === "stage") {
      isSelected ||= event.stage === "map";
      showStage(event);
      continue;
    }
    if (event.tokens.calls > 0) tell(describeTokens(event.tokens));
    if (event.type === "project") return save(event, file);
    showFailure(event);
    if (isSelected) tell("To go on from the chosen operations, run `gantry draft --from-last-selection`.");
  }
  return 1;
}

function lastSelection(): Selection {
  const selection = readSelection();
  if (typeof selection !== "string") return selection;
  throw new UsageError(`${selection} Draft once without --from-last-selection.`);
}

function applySwap(selection: Selection, swap: string): Selection {
  const [, from = "", to = ""] = /^(.+?)=(.+)$/.exec(swap) ?? [];
  const names = selection.operations.map(({ name }) => name);
  const old = names.find((name) => name === findOperation(from)?.name);
  if (!old) throw new UsageError(`--swap takes OLD=NEW, where OLD is one of: ${names.join(", ")}.`);
  const wanted = findOperation(to);
  if (wanted) return swapOperation(selection, old, wanted.name);
  const [nearest] = nearestOperations(to);
  throw new UsageError(
    `There is no operation "${to}". ${nearest ? `Did you mean ${nearest}?` : "Try `gantry search`."}`,
  );
}

function showStage(event: StageEvent): void {
  tell(`${event.stage.padEnd(9)} ${event.message}`);
  if (event.stage !== "select") return;
  for (const { name, reason } of event.artifact?.operations ?? []) tell(`          ${name}: ${reason}`);
}

function save({ text, problems }: ProjectEvent, file: string): number {
  let isSaved = false;
  try {
    isSaved = writeNewFile(file, text);
  } finally {
    if (!isSaved) tell(`The draft could not be saved. Here it is:\n\n${text}`);
  }
  if (!isSaved) return 1;
  showProblems(file, parseProject(text), problems);
  console.log(`Wrote ${file}. A model drafted it: read it, then try it with \`gantry run\`.`);
  return 0;
}

function showFailure(outcome: Exclude<Outcome, ProjectEvent>): void {
  if (outcome.type === "search-result") {
    tell("No model is configured, so nothing was drafted or written. This is a search result.\n");
    console.log(`The nearest example: ${outcome.example}\n\n${outcome.text}\n${describeHits(outcome)}\n`);
    tell(outcome.howToAddModel);
  } else if (outcome.type === "unfinished") {
    console.log(printable(outcome.text));
    showProblems("draft", parseProject(outcome.text), outcome.problems);
    tell(`${outcome.message} It does not pass check, so it is only printed, and no file was written.`);
  } else if (outcome.type === "error") {
    tell([outcome.message, ...(outcome.problems ?? []).map(({ message }) => `  ${message}`)].join("\n"));
  } else if (outcome.type === "question") {
    tell(`The model asks: ${outcome.message}\nNothing was written. Draft again, with the answer in the text.`);
  } else {
    tell(`The model says that this cannot be done, so nothing was written: ${outcome.message}`);
  }
}

function tell(text: string): void {
  console.error(printable(text));
}
