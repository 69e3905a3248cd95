import { check } from "../../lib/check/check.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";

export type PlacedProblem = Problem & { line: number; column: number };

export type Scopes = Awaited<ReturnType<typeof check>>["scopes"];

export interface Findings {
  /** Errors first. */
  problems: PlacedProblem[];
  scopes?: Scopes;
}

export async function checkText(text: string): Promise<Findings> {
  try {
    const source = parseProject(text);
    const { problems, scopes } = await check(source.value);
    const placed = problems.map((problem) => ({ ...problem, ...source.locate(problem.path) }));
    return { problems: placed.sort((a, b) => a.severity.localeCompare(b.severity)), scopes };
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    const { message, line = 1, column = 1 } = error;
    return { problems: [{ severity: "error", code: "unreadable", path: "", message, line, column }] };
  }
}
