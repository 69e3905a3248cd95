import type { Schema } from "@cfworker/json-schema";
import { events } from "../catalog/events.ts";
import type { EventTriggerPlan, TriggerPlan } from "../engine/plan.ts";
import { codeAt } from "../project/code.ts";
import type { Workflow } from "../project/schema.ts";
import { compact, type ProjectContext, unlessEmpty } from "./checked.ts";
import { firesEvent } from "./own-events.ts";
import type { Report } from "./report.ts";
import { UNKNOWN } from "./types/forms.ts";
import { quote } from "./words.ts";

/** `operations` are all that the workflow calls. `report` stands for the workflow. */
export function checkTriggers(
  { name, triggers = [{ type: "tool" }] }: Workflow,
  params: Schema,
  operations: Set<string>,
  project: ProjectContext,
  report: Report,
): TriggerPlan[] {
  const seen = new Set<string>();
  return triggers.flatMap((trigger, index): TriggerPlan | [] => {
    const here = report.at("triggers", index);
    const text = JSON.stringify(trigger);
    if (seen.has(text)) {
      const message = `${quote(name)} has this ${quote(trigger.type)} trigger twice, and it counts once.`;
      here.warning("duplicate-trigger", message, "Remove one.");
      return [];
    }
    seen.add(text);
    if (trigger.type === "tool") return trigger;

    const scope = project.scope.with("event", payloadOf(trigger, project, here.at("event")));
    scope.check(codeAt(trigger, ["when", "params"]), here);
    scope.checkFit(
      trigger.params ?? {},
      params,
      { owner: `The workflow ${quote(name)}`, closed: true },
      here.at("params"),
    );
    checkEcho(name, trigger, operations, here);
    return compact({ ...trigger, params: unlessEmpty(trigger.params) });
  });
}

function payloadOf({ event: name }: EventTriggerPlan, { catalog }: ProjectContext, report: Report): Schema {
  const event = catalog.events.get(name);
  if (!event) {
    // People leave out the prefix that all of them have.
    const spelling = /^I(?:Post|Pre)/.test(name) ? name : `IPost${name.replace(/^post/i, "")}`;
    const fix = report.suggest(spelling, () => events.map(({ name }) => name), "events");
    report.error("unknown-event", `There is no event ${quote(name)}.`, fix);
  } else if (event.kind !== "post") {
    const kind = event.kind === "uikit" ? "a UIKit event" : "a pre-event";
    const message = `${quote(name)} is ${kind}, which this version of Gantry does not run yet.`;
    report.error("not-supported", message, "Use an event that starts with `IPost`.");
  }
  return event?.payload ?? UNKNOWN;
}

function checkEcho(workflow: string, trigger: EventTriggerPlan, operations: Set<string>, report: Report): void {
  const culprit = [...operations].find((operation) => firesEvent(operation, trigger));
  if (!culprit || trigger.when !== undefined || report.at("when").isMuted()) return;
  const message = `${quote(workflow)} calls ${quote(culprit)}, which fires its own event ${quote(trigger.event)}, so it could run without end.`;
  const fix = `Add a \`when\` that its own changes do not pass${trigger.includeOwn ? ", or remove `includeOwn`" : ""}.`;
  report.error("fires-own-event", message, fix);
}
