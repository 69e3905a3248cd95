import { memberOf } from "../project/values.ts";
import type { Report } from "./report.ts";
import { listed, quote } from "./words.ts";

/** `subject` names the owner, which must have exactly one of these keys. */
export function checkOneOf(owner: object, keys: string[], subject: string, report: Report): void {
  const [first, second] = keys.filter((key) => memberOf(owner, key) !== undefined || report.at(key).isMuted());
  if (first === undefined) report.error("missing-key", `${subject} needs ${listed(keys, "or")}.`, "Add one of them.");
  else if (second !== undefined) {
    const message = `${subject} cannot have both ${quote(first)} and ${quote(second)}.`;
    report.at(second).error("exclusive-fields", message, "Remove one of them.");
  }
}
