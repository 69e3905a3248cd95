import { findEvent } from "../catalog/events.ts";
import type { SearchResult } from "../catalog/types.ts";
import { parseProject, type Source } from "../project/parse.ts";
import type { Problem } from "../project/problem.ts";
import { nearestExample } from "./nearest-example.ts";
import type { Review } from "./review.ts";
import { meaningOf } from "./revise.ts";
import { type Names, namesIn, signaturesOf } from "./signatures.ts";

export interface Job {
  prompt: string;
  /** The project to change. */
  project?: Source;
  found: SearchResult;
}

/** Beyond these, problems mostly follow from the first ones. */
const MAX_PROBLEMS = 20;

export async function firstPrompt({ prompt, project, found }: Job): Promise<string> {
  if (project) {
    return sections(
      await signaturesOf(namesIn(project.value), candidates(found)),
      `# The project\n${fenced(meaningOf(project))}`,
      `# Change it like this, and keep all else, names and ids too\n${prompt}`,
    );
  }
  const example = nearestExample(prompt, found);
  return sections(
    await signaturesOf(candidates(found), namesIn(parseProject(example.text).value)),
    `# An example, for the job: ${example.prompt}\n${fenced(example.text)}`,
    `# The job\n${prompt}`,
  );
}

export async function reminderPrompt(job: Job): Promise<string> {
  const reminder = "Nobody can answer questions. Make sensible choices, and reply with the project in a yaml block.";
  return sections(await firstPrompt(job), reminder);
}

/** A model keeps nothing between requests, so this stands alone. */
export async function repairPrompt(
  { prompt, project, found }: Job,
  { text, source, problems }: Review,
): Promise<string> {
  const lines = text.split("\n");
  const describe = ({ severity, path, message, fix }: Problem): string => {
    // Models count list items badly, so the line goes with the pointer.
    const place = source && path ? ` at ${path}, \`${lines[source.locate(path).line - 1]?.trim()}\`` : "";
    return [`- ${severity}${place}:`, message, fix].filter(Boolean).join(" ");
  };
  const errorsFirst = problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return sections(
    await signaturesOf(namesIn(source?.value), candidates(found)),
    `# The ${project ? "change that was asked for" : "job"}\n${prompt}`,
    `# Your project\n${fenced(text)}`,
    `# Fix these problems, and reply with the whole project\n${errorsFirst.slice(0, MAX_PROBLEMS).map(describe).join("\n")}`,
  );
}

/** Only an event that has already happened can start a workflow. */
function candidates({ operations, events }: SearchResult): Names {
  return {
    operations: operations.map(({ name }) => name),
    events: events.map(({ name }) => name).filter((name) => findEvent(name)?.kind === "post"),
  };
}

function sections(...texts: string[]): string {
  return texts.join("\n\n");
}

function fenced(yaml: string): string {
  return `\`\`\`yaml\n${yaml.trimEnd()}\n\`\`\``;
}
