import type { Trigger } from "../../../lib/project/schema.ts";
import type { At } from "../../fields/bind.ts";

export type TriggerOf<Type extends Trigger["type"]> = Extract<Trigger, { type: Type }>;

/** For the keys that only one type of trigger has. */
export interface TriggerFieldsProps<Type extends Trigger["type"]> {
  trigger: TriggerOf<Type>;
  at: At<TriggerOf<Type>>;
}
