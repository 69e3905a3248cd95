export interface Problem {
  severity: "error" | "warning";
  /** Stable and kebab-case, such as `unknown-operation`. */
  code: string;
  /** A JSON Pointer into the project. */
  path: string;
  message: string;
  /** What to do, as a sentence. */
  fix?: string;
}
