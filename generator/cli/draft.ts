import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { draft } from "../../lib/draft/draft.ts";
import type { ErrorEvent, ProjectEvent, SearchResultEvent } from "../../lib/draft/stages.ts";
import { configuredModel } from "../../lib/llm/model.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readEnvironment } from "../runtime/environment.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { showProblems } from "./project-file.ts";
import { describeHits } from "./search.ts";
import { printable } from "./terminal.ts";

export async function draftCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { out: { type: "string" } }, Infinity);
  const prompt = positionals.join(" ");
  const file = values.out ?? PROJECT_FILE;
  if (!prompt.trim()) throw new UsageError("Describe the job.");
  // Asked before the model is paid, and again by the write itself.
  if (existsSync(file))
    throw new UsageError(`${file} exists, and a draft overwrites nothing. Name another with --out.`);

  for await (const event of draft({ prompt, model: configuredModel(await readEnvironment(".")) })) {
    if (event.type === "project") return save(event, file);
    if (event.type === "stage") console.error(printable(event.message));
    else if (event.type === "error") showError(event);
    else showSearchResult(event);
  }
  return 1;
}

function save({ text, problems }: ProjectEvent, file: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    console.error(`The draft could not be saved. Here it is:\n\n${printable(text)}`);
    throw error;
  }
  showProblems(file, parseProject(text), problems);
  console.log(`Wrote ${file}. A model drafted it: read it, then try it with \`gantry run\`.`);
  return 0;
}

function showError({ message, problems = [] }: ErrorEvent): void {
  console.error(printable([message, ...problems.map((problem) => `  ${problem.path}: ${problem.message}`)].join("\n")));
}

function showSearchResult(result: SearchResultEvent): void {
  console.error("No model is configured, so nothing was drafted or written. This is a search result.\n");
  console.log(`The nearest example: ${result.example}\n\n${result.text}\n${describeHits(result)}\n`);
  console.error(result.howToAddModel);
}
