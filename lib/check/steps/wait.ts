import { checkDuration, WITH_UNIT } from "../duration.ts";
import { checkOneOf } from "../one-of.ts";
import type { Report } from "../report.ts";
import { kindsOf } from "../types/forms.ts";
import { describeKinds } from "../types/kinds.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

const ISO_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;
const WITH_ZONE = "Write an ISO time with its offset, such as `2030-01-31T09:00:00Z`.";

const KEYS = [
  { key: "duration", checkText: checkDuration, fix: WITH_UNIT },
  { key: "until", checkText: checkTime, fix: WITH_ZONE },
] as const;

export function checkWait(step: StepOf<"wait">, { report, scope }: StepContext): Outcome<"wait"> {
  checkOneOf(step, ["duration", "until"], `The wait ${quote(step.id)}`, report);
  for (const { key, checkText, fix } of KEYS) {
    const text = step[key];
    if (text === undefined) continue;
    const template = scope.templateOf(text);
    const kinds = kindsOf(template?.type);
    if (!template) checkText(text, report.at(key));
    else if (kinds && !kinds.has("string")) {
      report
        .at(key)
        .error("wrong-type", `${quote(key)} needs text, but ${quote(text)} is ${describeKinds(kinds)}.`, fix);
    }
  }
  return { result: { type: "null" }, plan: step };
}

/** Without an offset, the time would depend on where the server runs. */
function checkTime(text: string, report: Report): void {
  if (!ISO_TIME.test(text) || Number.isNaN(Date.parse(text))) {
    report.error("invalid-value", `${quote(text)} is no time that \`until\` can read.`, WITH_ZONE);
  }
}
