import type { CheckResult } from "../../lib/check/check.ts";
import { parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { type Path, withValue } from "../../lib/project/values.ts";
import { check } from "../api/check.ts";
import { reparse } from "./reparse.ts";

export type PlacedProblem = Problem & { line: number; column: number };

/** The types of what code can read. */
export type Types = Pick<CheckResult, "scopes" | "contentParams">;

export interface Question {
  text: string;
  /** A value that is being typed, and that the text does not hold yet. */
  typed?: { path: Path; value: unknown };
}

export interface Findings {
  /** Errors first. */
  problems: PlacedProblem[];
  types: Types;
}

/** The last text that was parsed whole, and the last that was asked about. */
let base: Source | undefined;
let last: { text: string; source: Source } | undefined;

/** A keystroke in a field leaves the text as it is, and one in the YAML view changes one step of it. */
function sourceOf(text: string): Source {
  if (last?.text === text) return last.source;
  const quick = base && reparse(base, text);
  last = { text, source: quick ?? parseProject(text) };
  if (!quick) base = last.source;
  return last.source;
}

export async function checkText({ text, typed }: Question): Promise<Findings> {
  try {
    const { value, locate } = sourceOf(text);
    const { problems, scopes, contentParams } = await check(typed ? withValue(value, typed.path, typed.value) : value);
    return {
      problems: problems.map((problem) => ({ ...problem, ...locate(problem.path) })),
      types: { scopes, contentParams },
    };
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    const { message, line = 1, column = 1 } = error;
    return { problems: [{ severity: "error", code: "unreadable", path: "", message, line, column }], types: {} };
  }
}
