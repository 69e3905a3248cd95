import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Evaluate } from "../expression/evaluate.ts";
import type { Clock } from "./clock.ts";
import type { RunHandler } from "./handler.ts";
import type { Intent, Journal } from "./journal.ts";
import type { ContentPart, ElicitationPlan, HandlerPlan, HttpPlan, SamplingPlan } from "./plan.ts";
import type { States } from "./states.ts";

/** One run's view of a workspace. It remembers the names that it has looked up. */
export interface Workspace {
  /**
   * Resolves names, fetches all pages and waits out rate limits. It rejects with a message fit for users. A write that
   * may or may not have happened rejects with an error that has `outcomeUnknown: true`.
   */
  call(operation: string, input: Record<string, unknown>, options?: CallOptions): Promise<unknown>;
  /** The server's own user. */
  self(): Promise<unknown>;
}

export interface CallOptions {
  reuseExisting?: boolean;
  /** Called when the call succeeds without a write, since `reuseExisting` found its room. */
  onUnchanged?: () => void;
  /** With an unsettled one, the write is made only if that cannot repeat it. Otherwise its outcome is unknown. */
  intent?: Intent;
}

/** The ids that a run has found for `#room` and `@user`. */
export interface Names {
  earlier: [string, unknown][];
  /** Without an id, the name is forgotten. */
  note(name: string, id?: unknown): void;
}

/** Present when a run that has nothing to do but wait can end `waiting`, to be resumed from its journal. */
export interface Parking {
  /** A shorter wait is spent in memory. */
  afterMs: number;
  /** `model` is there for a resumed run too. */
  keepsModel: boolean;
  /** Told when to resume the run, in epoch milliseconds. */
  wakeAt(time: number): void;
}

export interface SamplingRequest {
  kind: "sampling";
  /** Where JSON is wanted, `systemPrompt` says so. */
  prompt: string;
  systemPrompt?: string;
  maxTokens?: number;
  content?: ContentPart[];
  schema?: Schema;
}

export interface ElicitationRequest {
  kind: "elicitation";
  message: string;
  /** Absent for a plain yes or no. */
  schema?: Schema;
}

/** Gives the reply's text. */
export type Model = (request: SamplingRequest, signal: AbortSignal) => Promise<string>;

/** Gives the form's values (`{}` for a plain yes), or `null` for a declined or dismissed question. */
export type Person = (request: ElicitationRequest, signal: AbortSignal) => Promise<Record<string, unknown> | null>;

/** How a run reaches the world. */
export interface Ports {
  /**
   * Called once, before the first step of a run that needs Rocket.Chat; it throws when there are no credentials. Once
   * `signal` aborts, the workspace sends no new request and stops waiting, but lets those under way end.
   */
  openWorkspace(signal: AbortSignal, memory?: { names: Names }): Workspace;
  evaluate: Evaluate;
  model?: Model;
  person?: Person;
  /**
   * Present when the caller can answer in rounds what `model` and `person` are missing for. With `form` it shows
   * questions to a person; without, it is an agent, and gets only the questions that have `relay`.
   */
  rounds?: { form: boolean };
  /** The source of the plan's `env`. */
  env?: Record<string, string | undefined>;
  handler?: RunHandler;
  /** Default: the system's. */
  clock?: Clock;
  /** Default: empty ones, for this run alone. */
  states?: States;
  journal?: Journal;
  parking?: Parking;
  /**
   * In a practice run: the result of each step that would leave the machine, or a promise of it. For a question, `null`
   * declines. `input` is what the step's templates gave.
   */
  standIn?: (
    step: SamplingPlan | ElicitationPlan | HttpPlan | HandlerPlan,
    input: unknown,
    signal: AbortSignal,
  ) => unknown;
}
