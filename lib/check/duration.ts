import { parseDuration } from "../engine/duration.ts";
import type { Report } from "./report.ts";
import { quote } from "./words.ts";

export const WITH_UNIT = "Write a number and its unit, such as `90s`, `10m`, `2h` or `14d`.";

/** Gives the milliseconds of a duration that is written out. */
export function checkDuration(text: string | undefined, report: Report): number | undefined {
  if (text === undefined) return undefined;
  const ms = parseDuration(text);
  if (ms === undefined) report.error("invalid-value", `${quote(text)} is no duration.`, WITH_UNIT);
  return ms;
}

/** For a `timeout` or a `ttl`, where no time at all would defeat the key. */
export function checkTimeLimit(text: string | undefined, report: Report): number | undefined {
  const ms = checkDuration(text, report);
  if (ms === 0) report.error("invalid-value", `A ${quote(report.path.at(-1))} of ${quote(text)} leaves no time.`);
  return ms;
}
