import { arrivalOf } from "../../lib/check/arrival.ts";
import type { TriggerPlan } from "../../lib/engine/plan.ts";
import { printMarkdown, printMarkdownCode } from "../print.ts";

/** Completes "It runs …". */
export function startOf(trigger: TriggerPlan): string {
  switch (trigger.type) {
    case "tool":
      return "as a tool";
    case "event":
      return `on ${printMarkdownCode(trigger.event)}`;
    case "command":
      return `on ${printMarkdownCode(`/${trigger.command}`)} (roles: ${printMarkdown(trigger.roles.join(", "))})`;
    case "webhook":
      return `on ${printMarkdownCode(`${trigger.methods.join(", ")} /hooks/${trigger.path}`)}`;
    case "schedule":
      return `at ${printMarkdownCode(trigger.cron)} in ${printMarkdown(trigger.timeZone)}`;
  }
}

/** The ways in which an event or a command can reach the server, and what each cannot supply. */
export function arrivalSection(trigger: TriggerPlan): string | false {
  if (trigger.type !== "event" && trigger.type !== "command") return false;
  const ways = arrivalOf(trigger).map(({ label, summary, missing, limits }) => {
    const lacks = missing.length > 0 ? [`**It cannot supply ${missing.map(printMarkdownCode).join(", ")}.**`] : [];
    return [`- ${label}:`, summary, ...lacks, ...limits].join(" ");
  });
  return [`How it starts ${startOf(trigger)}:`, "", ...ways].join("\n");
}
