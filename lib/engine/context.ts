import type { Scope } from "../expression/evaluate.ts";
import type { Activity } from "./activity.ts";
import type { Page } from "./journal.ts";
import type { Done, RunError, StepReport, StepStart } from "./outcome.ts";
import type { Place } from "./place.ts";
import type { Plan, WorkflowPlan } from "./plan.ts";
import type { Ports, Workspace } from "./ports.ts";
import type { Questions } from "./questions.ts";
import type { Renderer } from "./render.ts";
import type { Sleeps } from "./sleeps.ts";
import type { States } from "./states.ts";
import type { Turn } from "./turn.ts";

/** What all steps of a run share, those of called workflows too. */
export interface RunContext {
  plan: Plan;
  ports: Ports;
  activity: Activity;
  questions: Questions;
  sleeps: Sleeps;
  states: States;
  /** Aborts, with a `Stop`, when the whole run is to start nothing new. */
  stop: AbortController;
  workspace(): Workspace;
  /** A port, so that a `call` step need not import the scheduler that runs it. */
  runWorkflow(workflow: WorkflowPlan, args: unknown, frame: Frame): Promise<Record<string, unknown>>;
  onStart?: (start: StepStart) => void;
  onStep?: (report: StepReport) => void;
}

/** One execution of one workflow. */
export interface Frame {
  run: RunContext;
  /** The run's own, except beneath a `call` with `continueOnError`, whose failure stops only what it called. */
  stop: AbortController;
  /** The `call` steps that lead here, such as `each[2]`. */
  within: string[];
  /** The innermost loop item that this is part of. */
  place?: Place;
  /** Those of the workflows that lead here, outermost first, and its own. */
  turns: Turn[];
  /** Only the outermost has these two. It awaits `onParams` before its first step. */
  onParams?(params: unknown): Promise<void>;
  onAnswer?(output: Record<string, unknown>): void;
  onError(error: RunError): void;
  onWrite(step: Done["step"], item?: number): void;
}

/** What a step, or one item of its loop, works with. */
export interface StepContext {
  run: RunContext;
  frame: Frame;
  /** Unique in the frame, such as `each[2]`. */
  name: string;
  /** Unique in the run, such as `each[2].confirm`. */
  address: string;
  /** Its entry in the journal. */
  page: Page;
  place?: Place;
  scope: Scope;
  /** Evaluates against `scope`, or against `wider` in its place. */
  renderer(wider?: Scope): Renderer;
  /** Reports an error without ending the step. */
  onError(message: string): void;
  onWrite(): void;
}

/** What a step returns when it is to count as skipped, past any join and `afterSkipped`. */
export const WITHDRAWN = Symbol("withdrawn");
