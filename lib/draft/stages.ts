import type { SearchResult } from "../catalog/types.ts";
import type { Problem } from "../project/problem.ts";
import type { Selection } from "./selection.ts";

export const STAGES = ["classify", "retrieve", "outline", "select", "map", "refine", "validate", "finalize"] as const;

export type Stage = (typeof STAGES)[number];

/** What each stage hands to the next. */
export interface Artifacts {
  /** The catalog's domains that the request is about, the likeliest first. */
  classify: { domains: string[] };
  retrieve: SearchResult;
  /** The abstract workflows: what each step does, with no operation or field yet. */
  outline: Pick<Selection, "workflows" | "topics">;
  select: { operations: { name: string; reason: string }[] };
  map: Selection;
  /** What the model wrote: a project, or a change to one. */
  refine: { text: string };
  validate: { ok: boolean; problems: Problem[] };
  /** With the operations that the project really calls. */
  finalize: Selection;
}

/** What the model has been sent and has written so far. */
export interface Tokens {
  input: number;
  output: number;
  calls: number;
  /** A provider gave no count, so it was worked out from the length of the text. */
  estimated: boolean;
}

/** Without `artifact`, the stage is under way. A stage that is done can come again, as `refine` does for a repair. */
export type StageEvent = {
  [Name in Stage]: { type: "stage"; stage: Name; message: string; artifact?: Artifacts[Name] };
}[Stage];

/** A model's draft, as YAML. It has passed `check`, so `problems` holds only warnings. */
export interface ProjectEvent {
  type: "project";
  text: string;
  problems: Problem[];
}

/** A draft that does not pass `check`, to be finished by hand. */
export interface UnfinishedEvent extends Omit<ProjectEvent, "type"> {
  type: "unfinished";
  message: string;
}

/** The model says that Rocket.Chat cannot do this, or asks for something that the request left out. */
export interface AnswerEvent {
  type: "cannot" | "question";
  message: string;
}

/** No model is configured. Nothing here was written for the prompt, and it must be shown as a search result. */
export interface SearchResultEvent extends SearchResult {
  type: "search-result";
  /** The nearest example, as YAML. */
  text: string;
  /** That example's title. */
  example: string;
  howToAddModel: string;
}

export interface ErrorEvent {
  type: "error";
  message: string;
  problems?: Problem[];
}

export type Outcome = ProjectEvent | UnfinishedEvent | AnswerEvent | SearchResultEvent | ErrorEvent;

/** One line of the reply to `POST /api/draft`. Stages come first, then exactly one outcome. */
export type DraftEvent = (StageEvent | Outcome) & { tokens: Tokens };

export function begun(stage: Stage, message: string): StageEvent {
  return { type: "stage", stage, message };
}

export function done<Name extends Stage>(stage: Name, message: string, artifact: Artifacts[Name]): StageEvent {
  // TypeScript cannot tell that one `Name` picks both members.
  return { type: "stage", stage, message, artifact } as StageEvent;
}

export function selectionIn(event: DraftEvent): Selection | undefined {
  return event.type === "stage" && (event.stage === "map" || event.stage === "finalize") ? event.artifact : undefined;
}
