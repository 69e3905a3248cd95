import type { Problem } from "../project/problem.ts";
import { type Path, pointerOf } from "../project/values.ts";
import { type Fix, setting } from "./fixes.ts";
import { isSlip, nearest, suggestion } from "./words.ts";

/** Each suggestion compares a name with all known ones, so without an end their cost would be quadratic. */
const MOST_SUGGESTIONS = 200;

/** Nobody reads more, and a list of a million would cost a shared server a gigabyte. */
const MOST_PROBLEMS = 10_000;

/** Ends a check early. */
export class TooManyErrors extends Error {
  override message = `The check stopped at its limit of ${MOST_PROBLEMS.toLocaleString("en")} problems.`;
}

interface Findings {
  problems: Map<string, Problem>;
  muted: Set<string>;
  suggestions: number;
}

/** Collects a project's problems. Each `Report` stands for one place, and `at` gives those below it. */
export class Report {
  readonly path: Path;
  readonly #findings: Findings;

  constructor(path: Path = [], findings: Findings = { problems: new Map(), muted: new Set(), suggestions: 0 }) {
    this.path = path;
    this.#findings = findings;
  }

  get problems(): Problem[] {
    return [...this.#findings.problems.values()];
  }

  at(...path: Path): Report {
    return new Report([...this.path, ...path], this.#findings);
  }

  error(code: string, message: string, fix?: Fix): void {
    this.add("error", code, message, fix);
  }

  warning(code: string, message: string, fix?: Fix): void {
    this.add("warning", code, message, fix);
  }

  add(severity: Problem["severity"], code: string, message: string, fix?: Fix): void {
    const path = pointerOf(this.path);
    const isFull = this.#findings.problems.size >= MOST_PROBLEMS;
    if (this.isMuted() || (isFull && severity === "warning")) return;
    const remedy = fix && (typeof fix === "string" ? { fix } : { fix: fix.text, edit: fix.edit });
    this.#findings.problems.set(`${path}\n${message}`, { severity, code, path, message, ...remedy });
    if (isFull) throw new TooManyErrors();
  }

  /** What stands here is a placeholder for something already reported, so further problems would only be echoes. */
  mute(): void {
    this.#findings.muted.add(pointerOf(this.path));
  }

  isMuted(): boolean {
    const { muted } = this.#findings;
    return muted.size > 0 && [...this.path, ""].some((_, length) => muted.has(pointerOf(this.path.slice(0, length))));
  }

  /** Searches for a fix, unless the project has had its share of such searches. */
  hint<Hint>(search: () => Hint): Hint | undefined {
    return this.#findings.suggestions++ < MOST_SUGGESTIONS ? search() : undefined;
  }

  /** With `place`, the fix also puts the nearest name there: in the place of the key, or of the value. */
  suggest(word: string, candidates: () => Iterable<string>, plural: string, place?: "key" | "value"): Fix | undefined {
    return this.hint(() => {
      const names = [...candidates()];
      const [text, meant] = [suggestion(word, names, plural), nearest(word, names)];
      if (!text || !place || meant === undefined) return text;
      const sure = isSlip(word, meant, names);
      return place === "key" ? { text, edit: { op: "rename", key: meant, sure } } : setting(text, meant, sure);
    });
  }
}
