export interface Problem {
  severity: "error" | "warning";
  /** Stable and kebab-case, such as `unknown-operation`. */
  code: string;
  /** A JSON Pointer into the project. */
  path: string;
  message: string;
  /** What to do, as a sentence. */
  fix?: string;
  /** Does what `fix` says, at `path`. */
  edit?: Edit;
}

export type Edit = ({ op: "set"; value: unknown } | { op: "rename"; key: string } | { op: "remove" }) & {
  /** Nothing else can have been meant, so `check --fix` makes it unasked. */
  sure: boolean;
};
