import type { SearchResult } from "../catalog/types.ts";
import type { Problem } from "../project/problem.ts";

/** The draft has moved on to this stage. `check` and `repair` can come several times. */
export interface StageEvent {
  type: "stage";
  stage: "search" | "model" | "check" | "repair";
  message: string;
}

/** A model's draft, as YAML. It has passed `check`, so `problems` holds only warnings. */
export interface ProjectEvent {
  type: "project";
  text: string;
  problems: Problem[];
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
  /** What was still wrong with the model's last try. */
  problems?: Problem[];
}

/** One line of the reply to `POST /api/draft`. Stages come first, then exactly one of the other three. */
export type DraftEvent = StageEvent | ProjectEvent | SearchResultEvent | ErrorEvent;
