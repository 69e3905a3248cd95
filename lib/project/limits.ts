import type { Problem } from "./problem.ts";
import { isRecord, listAt, type Path, pointerOf } from "./values.ts";

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 64;

export const TOO_LARGE = "The project is larger than the limit of 5 MB.";
export const TOO_DEEP = `The project nests deeper than the limit of ${MAX_DEPTH} levels.`;

export const TOO_MANY = {
  workflows: {
    most: 500,
    message: "The project has more than the limit of 500 workflows.",
    fix: "Split it into several projects.",
  },
  steps: {
    most: 2000,
    message: "This workflow has more than the limit of 2,000 steps.",
    fix: "Move some into another workflow, and run it with a `call`.",
  },
};

/** The first limit that a parsed project passes. Nothing else may walk a project before this has. */
export function limitPassed(project: unknown): Problem | undefined {
  const workflows = listAt(project, "workflows");
  if (workflows.length > TOO_MANY.workflows.most) return problem(["workflows"], TOO_MANY.workflows);
  const long = workflows.findIndex((workflow) => listAt(workflow, "steps").length > TOO_MANY.steps.most);
  if (long >= 0) return problem(["workflows", long, "steps"], TOO_MANY.steps);
  const deep = pathPast(MAX_DEPTH, project);
  return deep && problem(deep, { message: TOO_DEEP, fix: "Flatten this value." });
}

function pathPast(levels: number, value: unknown): Path | undefined {
  if (!isRecord(value) && !Array.isArray(value)) return undefined;
  if (levels === 0) return [];
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const rest = pathPast(levels - 1, member);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function problem(path: Path, { message, fix }: { message: string; fix: string }): Problem {
  return { severity: "error", code: "limit", path: pointerOf(path), message, fix };
}
