import { findEvent } from "../catalog/events.ts";
import type { Problem } from "../project/problem.ts";
import { guideOn, topicsFor } from "./guide.ts";
import type { Job } from "./job.ts";
import type { Review } from "./review.ts";
import { meaningOf } from "./revise.ts";
import type { Selection } from "./selection.ts";
import { namesIn, signaturesOf } from "./signatures.ts";
import { topicsIn } from "./uses.ts";

/** Beyond these, problems mostly follow from the first ones. */
const MAX_PROBLEMS = 20;

const WRITE = "Reply with the whole project in one ```yaml block, with one example's args for each workflow.";
const CHANGE = `Reply with only what changes, in one \`\`\`yaml block that has \`workflows\` and no \`format\`. Name each workflow that you add or alter. Under its steps, write each new or altered step whole, and {id: ID, remove: true} for one that goes. A workflow goes with {name: NAME, remove: true}. Any other key that you write replaces the old value, and null deletes it. All that you leave out stays. If an example's calls would no longer be true, write that workflow's examples again.`;
const OTHERWISE = "Do no more than was asked. If Rocket.Chat cannot do it at all, reply with `cannot: WHY` instead.";

/** The guide, with the parts that the request, its outline and the projects at hand call for. */
export function refineRules({ prompt, project }: Job, { topics }: Selection, last?: Review): string {
  const all = [...topics, ...topicsFor(prompt), ...topicsIn(project?.value), ...topicsIn(last?.source?.value)];
  return `${guideOn(all)}\n\n${project ? CHANGE : WRITE} ${OTHERWISE}`;
}

/** A model keeps nothing between requests, so one for a repair stands alone too. */
export async function refinePrompt({ prompt, project }: Job, selection: Selection, last?: Review): Promise<string> {
  const chosen = {
    operations: selection.operations.map(({ name }) => name),
    events: selection.workflows.flatMap(({ triggers }) => triggers).filter(findEvent),
  };
  const swaps = selection.operations.filter(({ replaces }) => replaces);
  return sections(
    await signaturesOf(chosen, namesIn(project?.value), namesIn(last?.source?.value)),
    project && `# The project\n${fenced(meaningOf(project))}`,
    `# The ${project && selection.isChange ? "change to make" : "job"}\n${prompt}`,
    !last && `# Its outline, to which you may add steps\n${printOutline(selection)}`,
    ...swaps.map(
      ({ name, replaces, steps }) => `The user chose ${name} in place of ${replaces}, for ${steps.join(", ")}. Use it.`,
    ),
    last && `# Your reply\n${fenced(last.written)}`,
    last && `# Write that reply again, without these problems\n${describeProblems(last)}`,
  );
}

function printOutline({ workflows, operations }: Selection): string {
  const lines = workflows.flatMap(({ name, triggers, steps }) => [
    triggers.length > 0 ? `${name}, started by ${triggers.join(", ")}` : name,
    ...steps.map(({ id, type, does }) => {
      const called = operations.filter((operation) => type === "api_call" && operation.steps.includes(id));
      return `- ${id} (${called.map((operation) => operation.name).join(" or ") || type}): ${does}`;
    }),
  ]);
  return lines.join("\n");
}

function describeProblems({ source, faults }: Review): string {
  const lines = source?.text.split("\n") ?? [];
  const describe = ({ path, message, fix }: Problem): string => {
    // Models count list items badly, so the line goes with the pointer.
    const place = source && path && `At ${path}, \`${lines[source.locate(path).line - 1]?.trim()}\`:`;
    return ["-", place, message, fix].filter(Boolean).join(" ");
  };
  return faults.slice(0, MAX_PROBLEMS).map(describe).join("\n");
}

export function sections(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function fenced(yaml: string): string {
  return `\`\`\`yaml\n${yaml.trimEnd()}\n\`\`\``;
}
