import type { MappedTriggerPlan, WorkflowPlan } from "../engine/plan.ts";
import { parseScript, type Script } from "../expression/script.ts";
import { seededStore } from "../practice/seed.ts";
import type { Fields } from "../rocketchat/fields.ts";
import { sampleArguments } from "./arguments.ts";
import { passing } from "./passing.ts";
import { valueAt, withValueAt } from "./paths.ts";
import { type Read, readsBelow, readsIn } from "./reads.ts";
import { templatesIn } from "./scripts.ts";
import { withShape } from "./shape.ts";

/** What a sender fills in freely. All else in an event is the workspace's own. */
const FREE = /^(body|query|headers|args|text|message\.text)(\.|$)/;

/**
 * A copy of the event that passes the trigger's filter and has what its `params` read. It runs none of the workflow's
 * code, but tries its patterns, so a shared server must not call it.
 * @param args An example's arguments. Where a parameter comes from a sender's text or body, the event holds its value.
 */
export function fitEvent(workflow: WorkflowPlan, trigger: MappedTriggerPlan, blank: Fields, args?: Fields): Fields {
  let event: unknown = blank;
  // A message has a text already, which reads better than a made-up argument.
  const values = args ?? (trigger.type === "event" ? {} : sampleArguments(workflow, seededStore()));
  const sources = Object.entries(trigger.params ?? {}).map(([name, template]) => ({ name, path: sourceOf(template) }));
  // A command's single words come before the rest of its list.
  for (const { name, path } of sources.sort((a, b) => b.path.length - a.path.length)) {
    if (FREE.test(path.join(".")) && values[name] !== undefined) event = withArgument(event, path, values[name]);
  }
  if (trigger.when !== undefined) event = passing(event, trigger.when);
  const needed = readsBelow(readsIn(scriptsOfTrigger(trigger).filter(({ usesOptionalChain }) => !usesOptionalChain)), [
    "event",
  ]);
  const whole: Fields = Object(
    withShape(
      event,
      needed.filter((read) => isNeeded(read, trigger)),
    ),
  );
  return trigger.type === "command" ? withWords(whole) : whole;
}

export function scriptsOfTrigger({ params, when }: MappedTriggerPlan): Script[] {
  return [...templatesIn(params), ...(when === undefined ? [] : [parseScript(when)])];
}

/** A member that the filter only tests, as in `!event.threadId`, may be wanted absent. */
function isNeeded({ path, isCalled }: Read, { params }: MappedTriggerPlan): boolean {
  return isCalled || readsBelow(readsIn(templatesIn(params)), ["event", ...path]).length > 0;
}

/** The one place in the event from which a template takes its value. It is empty if there are several. */
function sourceOf(template: unknown): string[] {
  const places = readsBelow(readsIn(templatesIn(template)), ["event"]).map(({ path, isCalled }) => {
    const keys = isCalled ? path.slice(0, -1) : path;
    const end = keys.findIndex((key) => key.startsWith("(") || key === "length");
    return end === -1 ? keys : keys.slice(0, end);
  });
  const [longest = []] = places.sort((a, b) => b.length - a.length);
  return places.every((place) => place.every((key, index) => longest[index] === key)) ? longest : [];
}

function withArgument(event: unknown, path: string[], value: unknown): unknown {
  if (path[0] === "body") return withValueAt(event, path, value);
  const words = [value].flat().map((one) => (typeof one === "string" ? one : JSON.stringify(one)));
  const before = valueAt(event, path);
  return withValueAt(event, path, Array.isArray(before) ? [...before, ...words] : words.join(" "));
}

/** A command's `args` are the words of its `text`. */
export function withWords(event: Fields): Fields {
  const text = String(event.text || [event.args].flat().join(" "));
  return { ...event, text, args: text.split(/\s+/).filter(Boolean) };
}
