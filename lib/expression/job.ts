const TIME_LIMIT_MS = 1000;
export const MEMORY_LIMIT_MB = 128;
export const TOO_SLOW = `it ran for more than ${TIME_LIMIT_MS / 1000} s`;

/** Taking data in is not the script's own time. This is several times what it needs. */
export const allowanceMs = (bytes: number): number => TIME_LIMIT_MS + bytes / 4000;

/** A value that a script reads, and where in its scope that is. A kept value comes as `json` only the first time. */
export interface Binding {
  path: string[];
  json?: string;
  keptAs?: number;
}

export interface Job {
  body: string;
  roots: string[];
  bindings: Binding[];
  /** Run it in a realm of its own from the start. */
  isolated: boolean;
}

export interface Reply {
  /** Absent for `undefined`. */
  json?: string;
  error?: string;
  /** `grown`: it holds memory that only its end gives back. `broken`: it must not be used again. */
  state?: "grown" | "broken";
}

/** QuickJS, wherever it runs. It takes one job at a time. */
export interface Interpreter {
  run(job: Job): Promise<Reply>;
  stop(): void;
}
