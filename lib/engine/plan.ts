import type { SchemaObject as Schema } from "@cfworker/json-schema";

/**
 * A checked project, as plain JSON. Templates and expressions are the text that the author wrote. Every schema stands
 * alone: a `$ref` is `#/$defs/Name`, in the schema's own `$defs`.
 */
export interface Plan {
  name: string;
  version: string;
  description?: string;
  env: { name: string; secret: boolean; description?: string }[];
  workflows: WorkflowPlan[];
  resources?: ResourcePlan[];
  prompts?: PromptPlan[];
  /** The server carries the packages that `DATABASE_URL` needs. */
  postgres?: boolean;
}

/** It has one of `uri` and `uriTemplate`, and one of `text`, `workflow` and `handler`. */
export interface ResourcePlan {
  name: string;
  uri?: string;
  uriTemplate?: string;
  /** Of the template's variables. Those that the author did not declare are text. */
  params: Schema;
  description?: string;
  mimeType?: string;
  text?: string;
  workflow?: string;
  handler?: string;
}

/** It has one of `text`, `workflow` and `handler`. */
export interface PromptPlan {
  name: string;
  description?: string;
  arguments?: { name: string; description?: string; required?: boolean }[];
  /** Of the arguments, which are all text. */
  params: Schema;
  text?: string;
  workflow?: string;
  handler?: string;
}

export type Effect = "read" | "write" | "destructive";

export interface WorkflowPlan {
  name: string;
  description: string;
  /** The strongest effect of its steps. */
  effect: Effect;
  params: Schema;
  triggers: TriggerPlan[];
  /** Each step stands after all that it depends on. */
  steps: StepPlan[];
  output?: Record<string, unknown>;
  /** The steps that `output` refers to. Only a workflow with a command, a pre-event or a UIKit event has it. */
  answerAfter?: string[];
  outputSchema?: Schema;
  state?: StatePlan;
  singleton?: { key: string; onConflict: "skip" | "replace" };
  onFailure?: string;
}

export interface StatePlan {
  /** The workflow's own name, unless the author gave one. */
  name: string;
  key: string;
  default: unknown;
  update?: unknown;
  /** The steps that `update` refers to. */
  after?: string[];
  /** A duration. */
  ttl?: string;
}

export type TriggerPlan = { type: "tool" } | MappedTriggerPlan;

/** A trigger that maps an `event` to the workflow's parameters. */
export type MappedTriggerPlan = EventTriggerPlan | CommandTriggerPlan | WebhookTriggerPlan | ScheduleTriggerPlan;

interface Mapped {
  when?: string;
  params?: Record<string, unknown>;
}

export interface EventTriggerPlan extends Mapped {
  type: "event";
  event: string;
  includeOwn?: boolean;
  /** A pre-event always has it, and no other event does. */
  onError?: "allow" | "block";
  /** A duration, for a pre-event or a UIKit event. */
  timeout?: string;
}

export interface CommandTriggerPlan extends Mapped {
  type: "command";
  /** Without its slash. */
  command: string;
  description?: string;
  roles: string[];
}

export interface WebhookTriggerPlan extends Mapped {
  type: "webhook";
  /** Without a slash at either end. */
  path: string;
  methods: HttpPlan["method"][];
  app?: boolean;
}

export interface ScheduleTriggerPlan extends Mapped {
  type: "schedule";
  cron: string;
  timeZone: string;
}

interface Step {
  id: string;
  label?: string;
  /** All that it depends on: its `dependsOn`, the steps that it refers to, and each conditional that names it. */
  after?: string[];
  afterSkipped?: boolean;
  /** Absent for a step that changes nothing. A `call` has the effect of what it calls. */
  effect?: "write" | "destructive";
}

export interface Repeatable extends Step {
  continueOnError?: boolean;
  /** A template, or a list that may hold templates. */
  forEach?: string | unknown[];
  as?: string;
  concurrency?: number;
  maxItems?: number;
}

export interface ApiCallPlan extends Repeatable {
  type: "api_call";
  /** The catalog's short name, however the author spelled it. */
  operationId: string;
  inputMapping?: Record<string, unknown>;
  outputPath?: string;
  allowMentionAll?: boolean;
  reuseExisting?: boolean;
}

/** An image is base64 `data` with its `mimeType`. */
export type ContentPart = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

export interface SamplingPlan extends Repeatable {
  type: "sampling";
  prompt: string;
  systemPrompt?: string;
  maxTokens?: number;
  /** A `responseSchema` implies `json`. */
  responseFormat?: "text" | "json";
  responseSchema?: Schema;
  content?: ContentPart[];
}

export interface ElicitationPlan extends Step {
  type: "elicitation";
  message: string;
  requestedSchema?: Schema;
  onDecline?: "abort" | "skip_remaining";
  /** A template that gives a username, with or without its `@`. */
  ask?: string;
  /** A duration. */
  timeout?: string;
  relay?: boolean;
}

/** It has one of `duration` and `until`. Both are templates. */
export interface WaitPlan extends Step {
  type: "wait";
  continueOnError?: boolean;
  duration?: string;
  until?: string;
}

export interface HandlerPlan extends Repeatable {
  type: "handler";
  name: string;
  inputMapping?: Record<string, unknown>;
  inputSchema?: Schema;
  outputSchema?: Schema;
}

export interface TransformPlan extends Repeatable {
  type: "transform";
  expression: string;
}

export interface ConditionalPlan extends Step {
  type: "conditional";
  condition: string;
  thenStep?: string[];
  elseStep?: string[];
}

export interface CallPlan extends Repeatable {
  type: "call";
  workflow: string;
  inputMapping?: Record<string, unknown>;
}

export interface HttpPlan extends Repeatable {
  type: "http";
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  url: string;
  headers?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  outputPath?: string;
}

export type StepPlan =
  | ApiCallPlan
  | SamplingPlan
  | ElicitationPlan
  | TransformPlan
  | ConditionalPlan
  | CallPlan
  | HttpPlan
  | WaitPlan
  | HandlerPlan;
