import type { Problem } from "../project/problem.ts";
import { type Path, pointerOf } from "../project/values.ts";
import { suggestion } from "./words.ts";

/** Each suggestion compares a name with all known ones, so without an end their cost would be quadratic. */
const MOST_SUGGESTIONS = 200;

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

  error(code: string, message: string, fix?: string): void {
    this.add("error", code, message, fix);
  }

  warning(code: string, message: string, fix?: string): void {
    this.add("warning", code, message, fix);
  }

  add(severity: Problem["severity"], code: string, message: string, fix?: string): void {
    const path = pointerOf(this.path);
    if (this.isMuted()) return;
    this.#findings.problems.set(`${path}\n${message}`, { severity, code, path, message, ...(fix && { fix }) });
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

  suggest(word: string, candidates: () => Iterable<string>, plural: string): string | undefined {
    return this.hint(() => suggestion(word, [...candidates()], plural));
  }
}
