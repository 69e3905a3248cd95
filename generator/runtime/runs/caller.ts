import type { StepReport } from "../../../lib/engine/outcome.ts";
import type { Model, Person } from "../../../lib/engine/ports.ts";
import type { Abilities } from "../tools/toolbox.ts";

/** One request that waits for a run. A run that pauses has a new caller when it goes on. */
export interface Caller {
  /** Aborts when the request is cancelled or its connection closes. */
  signal: AbortSignal;
  onStep?(report: StepReport): void;
  /** A client of the 2025 era is asked while its request stays open. */
  model?: Model;
  person?: Person;
  /** A client of the 2026 era is handed the questions, and sends its request again with the answers. */
  retries?: Abilities;
}

export interface ToolCall {
  name: string;
  args: Record<string, unknown>;
}
