import type { Problem } from "./problem.ts";
import { isRecord, listAt, type Path, pointerOf } from "./values.ts";

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_WORKFLOWS = 500;
export const MAX_STEPS = 2000;
export const MAX_DEPTH = 64;

export const TOO_LARGE = "The project is larger than the limit of 5 MB.";
export const TOO_DEEP = `The project nests deeper than the limit of ${MAX_DEPTH} levels.`;

/** The first limit that a parsed project passes. Nothing else may walk a project before this has. */
export function limitPassed(project: unknown): Problem | undefined {
  const workflows = listAt(project, "workflows");
  if (workflows.length > MAX_WORKFLOWS) {
    const message = `The project has ${workflows.length} workflows, more than the limit of ${MAX_WORKFLOWS} workflows.`;
    return problem(["workflows"], message, "Split it into several projects.");
  }
  const long = workflows.findIndex((workflow) => listAt(workflow, "steps").length > MAX_STEPS);
  if (long >= 0) {
    const message = `This workflow has ${listAt(workflows[long], "steps").length} steps, more than the limit of 2,000 steps.`;
    return problem(["workflows", long, "steps"], message, "Move some into another workflow, and run it with a `call`.");
  }
  const deep = pathPast(MAX_DEPTH, project);
  return deep && problem(deep, TOO_DEEP, "Flatten this value.");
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

function problem(path: Path, message: string, fix: string): Problem {
  return { severity: "error", code: "limit", path: pointerOf(path), message, fix };
}
