import type { Schema } from "@cfworker/json-schema";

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
  outputSchema?: Schema;
}

export type TriggerPlan = { type: "tool" } | EventTriggerPlan;

export interface EventTriggerPlan {
  type: "event";
  event: string;
  includeOwn?: boolean;
  when?: string;
  params?: Record<string, unknown>;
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
  relay?: boolean;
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
  ApiCallPlan | SamplingPlan | ElicitationPlan | TransformPlan | ConditionalPlan | CallPlan | HttpPlan;
