import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { EventTriggerPlan, TriggerPlan } from "../../engine/plan.ts";
import { codeAt } from "../../project/code.ts";
import type { Workflow } from "../../project/schema.ts";
import { compact, type ProjectContext, unlessEmpty } from "../checked.ts";
import { removing } from "../fixes.ts";
import type { Report } from "../report.ts";
import { quote } from "../words.ts";
import { checkCommand } from "./command.ts";
import { checkEvent } from "./event.ts";
import { firesEvent } from "./own-events.ts";
import type { MappedType, TriggerContext, TriggerOf, TriggerOutcome } from "./rule.ts";
import { checkSchedule } from "./schedule.ts";
import { checkWebhook } from "./webhook.ts";

const RULES: { [Type in MappedType]: (trigger: TriggerOf<Type>, context: TriggerContext) => TriggerOutcome<Type> } = {
  event: checkEvent,
  command: checkCommand,
  webhook: checkWebhook,
  schedule: checkSchedule,
};

export interface CheckedTrigger extends Partial<Pick<TriggerOutcome<MappedType>, "event" | "isAwaited">> {
  /** A repeated trigger has none. */
  plan?: TriggerPlan;
  report: Report;
}

/** One for each trigger. `operations` are all that the workflow calls. `report` stands for the workflow. */
export function checkTriggers(
  { name, triggers = [{ type: "tool" }] }: Workflow,
  params: Schema,
  operations: Set<string>,
  project: ProjectContext,
  report: Report,
): CheckedTrigger[] {
  const seen = new Set<string>();
  return triggers.map((trigger, index): CheckedTrigger => {
    const here = report.at("triggers", index);
    const text = JSON.stringify(trigger);
    if (seen.has(text)) {
      const message = `${quote(name)} has this ${quote(trigger.type)} trigger twice, and it counts once.`;
      here.warning("duplicate-trigger", message, removing("Remove one."));
      return { report: here };
    }
    seen.add(text);
    if (trigger.type === "tool") return { plan: trigger, report: here };

    const outcome = applyRule(trigger.type, trigger, { project, report: here });
    const scope = project.scope.with("event", outcome.event);
    scope.check(codeAt(trigger, ["when", "params"]), here);
    const fitting = { owner: `The workflow ${quote(name)}`, closed: true };
    scope.checkFit(trigger.params ?? {}, params, fitting, here.at("params"));
    if (trigger.type === "event") checkEcho(name, trigger, operations, here);
    return { ...outcome, plan: compact({ ...outcome.plan, params: unlessEmpty(trigger.params) }), report: here };
  });
}

/** Generic, so that the compiler sees that a trigger meets its own type's rule. */
function applyRule<Type extends MappedType>(
  type: Type,
  trigger: TriggerOf<Type>,
  context: TriggerContext,
): TriggerOutcome<Type> {
  return RULES[type](trigger, context);
}

function checkEcho(workflow: string, trigger: EventTriggerPlan, operations: Set<string>, report: Report): void {
  const culprit = [...operations].find((operation) => firesEvent(operation, trigger));
  if (!culprit || trigger.when !== undefined || report.at("when").isMuted()) return;
  const message = `${quote(workflow)} calls ${quote(culprit)}, which fires its own event ${quote(trigger.event)}, so it could run without end.`;
  const fix = `Add a \`when\` that its own changes do not pass${trigger.includeOwn ? ", or remove `includeOwn`" : ""}.`;
  report.error("fires-own-event", message, fix);
}
