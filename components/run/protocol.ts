// What the page and the worker that runs workflows say to each other.
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { RunResult, StepReport } from "../../lib/engine/outcome.ts";
import type { MappedTriggerPlan, StepPlan } from "../../lib/engine/plan.ts";
import type { Slot, Stored } from "../../lib/engine/states.ts";
import type { Problem } from "../../lib/project/problem.ts";
import type { Workflow } from "../../lib/project/schema.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import type { RunScope } from "./last-run.ts";

export type Example = NonNullable<Workflow["examples"]>[number];

/** A way to start the workflow: with arguments, or with a trigger's event. */
export interface Start {
  /** It outlasts edits of the project, so that what the user typed does too. */
  key: string;
  title: string;
  trigger?: MappedTriggerPlan;
  /** Those of the example that it comes from. */
  answers?: Fields;
  sample: Fields;
  /** The plain values of the event that the trigger reads. Each gets a field. */
  read: string[][];
}

/** A step whose result comes from outside, so that a test run takes it from the user. */
export interface Outside {
  type: StepPlan["type"];
  /** The reply is plain text, not JSON. */
  isText: boolean;
  /** The first example's answer, else a made-up one. */
  sample: unknown;
}

export interface Setup {
  starts: Start[];
  params: Schema;
  /** In an order in which they can run. */
  steps: StepPlan[];
  /** By step id, those of called workflows too. */
  outside: Map<string, Outside>;
  /** The variables that are no secrets, with their stand-ins. */
  env: Record<string, string>;
}

export type Prepared = { setup: Setup } | { errors: Problem[] };

/** What the user has set for the runs of one workflow on one workspace. */
export interface Choices {
  start?: string;
  /** By a start's key. */
  inputs: Map<string, Fields>;
  /** By step id. */
  pins: Map<string, unknown>;
  env: Record<string, string>;
}

/** Stored state, as the engine's port holds it. */
export type Memory = (Slot & Stored)[];

export interface Job {
  text: string;
  workflow: string;
  upTo?: string;
  choices: Choices;
  memory: Memory;
  live?: { token: string | null; baseUrl: string };
}

/** Something that the run waits for the user to say. */
export type Ask = { step?: string } & (
  | { kind: "question"; message: string; schema?: Schema; user?: string }
  | { kind: "result"; request: unknown; outside: Outside }
  | { kind: "write"; operation: string; input: Fields; baseUrl: string }
  | { kind: "wait"; until: number }
);

/** Rejects, and takes the question back, once `signal` aborts. */
export type AskUser = (ask: Ask, signal: AbortSignal) => Promise<unknown>;

export interface ChatLine {
  /** `#general` or `@ann`. A note has none. */
  room?: string;
  author?: string;
  text: string;
  /** Such as `edited`. */
  remark?: string;
  attachments?: string[];
}

/** Where a result came from, when no workspace gave it. */
export type Origin = "pinned" | "example" | "made up" | "schema";

export interface Entry extends StepReport {
  origin?: Origin;
  /** What goes over the wire for it. */
  request?: string;
}

export interface Ending {
  result: RunResult;
  /** The trigger's `when` turned the event away. */
  isFiltered: boolean;
  ms: number;
  scope: RunScope;
  memory: Memory;
  /** The run as an example, unless a generated test could not repeat it. */
  example?: Example;
}

export type RunEvent =
  | { type: "prepared"; prepared: Prepared }
  | { type: "began"; step: string }
  | { type: "ended"; entry: Entry }
  | { type: "said"; line: ChatLine }
  | { type: "asks"; id: number; ask: Ask }
  | { type: "settled"; id: number }
  | { type: "over"; ending: Ending }
  | { type: "broke"; message: string };

export type Order =
  | { type: "prepare"; text: string; workflow: string }
  | { type: "run"; job: Job }
  | { type: "answer"; id: number; answer: unknown }
  | { type: "stop" };
