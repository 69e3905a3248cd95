import { events } from "../../catalog/events.ts";
import { checkTimeLimit } from "../duration.ts";
import { removing } from "../fixes.ts";
import type { Report } from "../report.ts";
import { UNKNOWN } from "../types/forms.ts";
import { quote } from "../words.ts";
import type { TriggerContext, TriggerOf, TriggerOutcome } from "./rule.ts";

/** After 30 s, the Apps-Engine lets the action through, whatever `onError` says. */
const LONGEST_TIMEOUT_S = 25;

export function checkEvent(trigger: TriggerOf<"event">, { project, report }: TriggerContext): TriggerOutcome<"event"> {
  const { event: name, onError, timeout } = trigger;
  const event = project.catalog.events.get(name);
  if (!event) {
    reportUnknownEvent(name, report.at("event"));
    return { event: UNKNOWN, plan: trigger };
  }
  const isPost = event.kind === "post";
  const isPre = !isPost && event.kind !== "uikit";
  if (isPre && onError === undefined) {
    const message = `The pre-event ${quote(name)} needs \`onError\`, which has no default.`;
    const fix =
      "Add `onError: allow` to let the action through when the workflow fails or is late, or `onError: block`.";
    report.at("onError").error("missing-key", message, fix);
  }
  for (const key of [...(isPre ? [] : ["onError" as const]), ...(isPost ? ["timeout" as const] : [])]) {
    if (trigger[key] === undefined) continue;
    report
      .at(key)
      .error(
        "needless-key",
        `${quote(key)} means nothing for ${quote(name)}, which is no pre-event.`,
        removing("Remove it."),
      );
  }
  if ((checkTimeLimit(timeout, report.at("timeout")) ?? 0) > LONGEST_TIMEOUT_S * 1000) {
    const message = `Rocket.Chat does not wait for a \`timeout\` of ${quote(timeout)}.`;
    report.at("timeout").error("invalid-value", message, `Write at most \`${LONGEST_TIMEOUT_S}s\`.`);
  }
  return { event: event.payload, plan: trigger, isAwaited: isPre ? "strictly" : !isPost };
}

function reportUnknownEvent(name: string, report: Report): void {
  // People leave out the prefix that most of them have.
  const spelling = /^I(?:Post|Pre|UI)/.test(name)
    ? name
    : /^pre/i.test(name)
      ? `I${name}`
      : `IPost${name.replace(/^post/i, "")}`;
  const fix = report.suggest(spelling, () => events.map(({ name }) => name), "events", "value");
  report.error("unknown-event", `There is no event ${quote(name)}.`, fix);
}
