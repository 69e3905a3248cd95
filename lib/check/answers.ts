import { answerKeysOf } from "../events/answers.ts";
import type { Workflow } from "../project/schema.ts";
import type { Report } from "./report.ts";
import type { Scope } from "./scope.ts";
import { listed, nearest, quote } from "./words.ts";

/**
 * Holds `output` to what the workflow's commands, pre-events and UIKit events are answered with. `scope` has checked
 * the output's code, and `report` stands for the workflow.
 */
export function checkAnswers({ triggers = [], output = {} }: Workflow, scope: Scope, report: Report): void {
  const here = report.at("output");
  const awaited = new Map(
    triggers.flatMap((trigger) => {
      const keys = answerKeysOf(trigger);
      return keys ? [[trigger.type === "event" ? trigger.event : "a command", keys] as const] : [];
    }),
  );
  for (const [name, keys] of awaited) {
    // Any value can be a verdict, as it can be a condition.
    const properties = { ...keys, prevent: {} };
    scope.checkFit(output, { type: "object", properties }, { owner: `The answer to ${name}` }, here);
  }

  const known = new Set([...awaited.values()].flatMap(Object.keys));
  if (known.has("prevent") && !known.has("patch") && "patch" in output) {
    const message = `${listed(awaited.keys())} can only prevent, so \`patch\` would change nothing.`;
    here.at("patch").error("needless-key", message, "Use an event that ends in `Modify` or `Extend`.");
  }
  const unused = [...known].filter((key) => !(key in output));
  for (const key of Object.keys(output).filter((key) => !known.has(key))) {
    const meant = nearest(key, unused);
    if (!meant) continue;
    here.at(key).warning("unknown-field", `Rocket.Chat is not sent ${quote(key)}.`, `Did you mean ${quote(meant)}?`);
  }
}
