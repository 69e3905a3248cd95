import type { Source } from "../project/parse.ts";
import type { Outcome, StageEvent } from "./stages.ts";

export interface Job {
  prompt: string;
  /** The project to change. */
  project?: Source;
  ask(systemPrompt: string, prompt: string): Promise<string>;
}

/** Tells of its stages as they pass. */
export type Progress<Result = Outcome> = AsyncGenerator<StageEvent, Result>;

export const ADVICE = "Say more exactly what should happen, or choose a stronger LLM_MODEL.";
