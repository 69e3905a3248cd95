import type { Schema } from "@cfworker/json-schema";
import type { Evaluate } from "../expression/evaluate.ts";
import type { ContentPart, ElicitationPlan, HttpPlan, SamplingPlan } from "./plan.ts";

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
  openWorkspace(signal: AbortSignal): Workspace;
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
  /** In a practice run: the result of each step that would leave the machine. For a question, `null` declines. */
  standIn?: (step: SamplingPlan | ElicitationPlan | HttpPlan) => unknown;
}
