import type { ElicitationRequest, SamplingRequest } from "./ports.ts";

export interface RunError {
  /** A step's id; `params`, `state` or `output` for a fault in those. Absent when the run could not start. */
  step?: string;
  item?: number;
  message: string;
}

/** Writes that had happened when a run stopped. */
export interface Done {
  step: string;
  items?: number[];
}

/** What a tool returns. Empty members are left out. */
export interface RunResult {
  status: "ok" | "partial" | "declined" | "waiting" | "failed";
  output?: Record<string, unknown>;
  errors?: RunError[];
  done?: Done[];
  /** With `waiting`: the stored run, and the latest that it goes on, as an ISO time. */
  runId?: string;
  resumeAt?: string;
}

export type Question = { id: string } & (SamplingRequest | ElicitationRequest);

/** Nothing more can happen until these are answered. */
export interface Round {
  status: "needs_input";
  requests: Question[];
}

/** A step, or an item of its loop, begins. A skipped step never does. */
export interface StepStart {
  step: string;
  /** Set when this reports one item of `items`; the step's own report follows. */
  item?: number;
  items?: number;
  /** The `call` steps through which it was reached, outermost first. */
  within: string[];
}

/** A step, or an item of its loop, has ended. */
export interface StepReport extends StepStart {
  /** What its templates gave: an operation's input, a request with its secrets hidden, a prompt, a loop's list. */
  input?: unknown;
  status: "ok" | "error" | "skipped";
  result: unknown;
  errors: RunError[];
  ms: number;
}

export interface Run {
  /** It never rejects. A run whose ports have `rounds` gets there only through `next` and `answer`. */
  result: Promise<RunResult>;
  /** The next round of questions, or the result. It never rejects. */
  next(): Promise<Round | RunResult>;
  /**
   * Answers questions by id; those left out come again in the next round. A model's reply is its text or the JSON
   * itself. A person's is the form's values, or `true` for a plain yes. `null` declines. An unknown id, or a person's
   * answer that does not fit its form, throws, and then none of the answers is taken.
   */
  answer(answers: Record<string, unknown>): void;
  /** Starts nothing new. Requests under way end, and the run fails. */
  cancel(reason?: string): void;
  /** Like `cancel`, but the run ends `waiting`, to be resumed from its journal. */
  suspend(): void;
}
