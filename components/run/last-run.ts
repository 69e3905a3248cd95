import { create } from "zustand";
import type { StepReport } from "../../lib/engine/outcome.ts";

/** What the templates of one workflow could read in its last test run. */
export interface RunScope {
  params?: unknown;
  /** Those that ended. */
  steps: Record<string, Pick<StepReport, "result" | "status" | "errors">>;
  env: Record<string, string>;
  self?: unknown;
  state?: unknown;
  /** When a trigger started the run. */
  event?: unknown;
}

/** By workflow name. An entry is replaced when a run of that workflow ends. */
export const useLastRun = create<{ scopes: Map<string, RunScope> }>(() => ({ scopes: new Map() }));

export interface TemplatePlace {
  workflow: string;
  /** For a step with a loop: the template sees the first item. */
  loop?: { forEach?: unknown; as?: string };
  /** It is JavaScript, as a transform's `expression` is, and not text with `{{ }}`. */
  isScript?: boolean;
}

export type Evaluated = { value: unknown } | { error: string };

/** Gives nothing if the last run did not supply all that the template reads. It never rejects for a bad template. */
export async function valueInLastRun(template: string, place: TemplatePlace): Promise<Evaluated | undefined> {
  const scope = useLastRun.getState().scopes.get(place.workflow);
  return scope && (await import("./template-value.ts")).valueIn(scope, template, place);
}
