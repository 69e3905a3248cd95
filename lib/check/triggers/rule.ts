import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { MappedTriggerPlan } from "../../engine/plan.ts";
import type { Trigger } from "../../project/schema.ts";
import type { ProjectContext } from "../checked.ts";
import type { Report } from "../report.ts";
import { objectOf } from "../types/forms.ts";

export type MappedType = MappedTriggerPlan["type"];
export type TriggerOf<Type extends MappedType> = Extract<Trigger, { type: Type }>;

export interface TriggerContext {
  project: ProjectContext;
  report: Report;
}

/** What a trigger type's rule gives, beside the problems that it reports. */
export interface TriggerOutcome<Type extends MappedType> {
  /** The type of `event`. */
  event: Schema;
  plan: Extract<MappedTriggerPlan, { type: Type }>;
  /** Somebody waits for the workflow's output. `strictly`: an action of the workspace is held up until then. */
  isAwaited?: boolean | "strictly";
}

/** The type of an `event` that has these members beside `time`. */
export function eventWith(members: Record<string, Schema>): Schema {
  return objectOf(Object.entries({ ...members, time: { type: "string", format: "date-time" } }));
}
