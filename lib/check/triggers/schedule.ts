import { Cron } from "croner";
import type { Report } from "../report.ts";
import { quote } from "../words.ts";
import { eventWith, type TriggerContext, type TriggerOf, type TriggerOutcome } from "./rule.ts";

const EVENT = eventWith({});
const FIELDS =
  "Write minute, hour, day, month and weekday, such as `0 9 * * 1-5`. A sixth field, in front, is seconds.";
/** The library also takes a date, and a seventh field for the year. Neither repeats. */
const REPEATS = /^(?:@\w+|[^\s:]+(?:\s+[^\s:]+){4,5})$/;

export function checkSchedule(trigger: TriggerOf<"schedule">, { report }: TriggerContext): TriggerOutcome<"schedule"> {
  const cron = trigger.cron.trim();
  checkCron(cron, report.at("cron"));
  checkTimeZone(trigger.timeZone, report.at("timeZone"));
  return { event: EVENT, plan: { ...trigger, cron } };
}

function checkCron(cron: string, report: Report): void {
  const refuse = (cause: string): void => report.error("invalid-cron", `The \`cron\` ${quote(cron)} ${cause}.`, FIELDS);
  try {
    if (!REPEATS.test(cron)) refuse("does not have five or six fields");
    else if (!new Cron(cron, { utcOffset: 0 }).nextRun()) refuse("names a day that never comes");
  } catch (error) {
    refuse(`cannot be read: ${(error as Error).message.replace(/^CronPattern: |\.$/g, "")}`);
  }
}

function checkTimeZone(timeZone: string, report: Report): void {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    const zones = Intl.supportedValuesOf("timeZone");
    const inFull = zones.find((zone) => zone.toLowerCase().endsWith(`/${timeZone.toLowerCase().replaceAll(" ", "_")}`));
    const fix = report.suggest(inFull ?? timeZone, () => ["UTC", ...zones], "time zones", "value");
    report.error("invalid-value", `There is no \`timeZone\` ${quote(timeZone)}.`, fix);
  }
}
