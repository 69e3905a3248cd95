/** The schedules that the form can show without cron's syntax. */
export interface Rhythm {
  unit: "minutes" | "hour" | "week" | "month";
  /** Minutes between runs. */
  step: number;
  minute: number;
  hour: number;
  /** Sunday is 0. */
  weekdays: number[];
  day: number;
}

export const USUAL: Rhythm = { unit: "week", step: 15, minute: 0, hour: 9, weekdays: [1, 2, 3, 4, 5], day: 1 };

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const SIMPLE =
  /^(?:\*(?:\/(?<step>\d+))? \* \* \* \*|(?<minute>[0-5]?\d) (?:\* \* \* \*|(?<hour>[01]?\d|2[0-3]) (?:(?<day>\d\d?) \* \*|\* \* (?<days>\*|[0-7](?:[,-][0-7])*))))$/;

export function rhythmOf(cron: string): Rhythm | undefined {
  const groups = SIMPLE.exec(cron.trim().replace(/\s+/g, " "))?.groups;
  if (!groups) return undefined;
  const { step = "1", minute, hour, day, days } = groups;
  if (minute === undefined) return { ...USUAL, unit: "minutes", step: Number(step) };
  if (hour === undefined) return { ...USUAL, unit: "hour", minute: Number(minute) };
  const timed = { ...USUAL, minute: Number(minute), hour: Number(hour) };
  return days === undefined ? { ...timed, unit: "month", day: Number(day) } : { ...timed, weekdays: weekdaysOf(days) };
}

/** Cron also knows Sunday as 7. */
function weekdaysOf(days: string): number[] {
  const ranges = days
    .replace("*", "0-6")
    .split(",")
    .map((range) => range.split("-").map(Number));
  return WEEK.filter((day) =>
    ranges.some(([from = 0, to = from]) => (from <= day && day <= to) || (day === 0 && to === 7)),
  );
}

export function cronOf({ unit, step, minute, hour, weekdays, day }: Rhythm): string {
  const days =
    weekdays.length === WEEK.length
      ? "*"
      : weekdays
          .toSorted()
          .join(",")
          .replace(/^1,2,3,4,5$/, "1-5");
  return {
    minutes: `${step === 1 ? "*" : `*/${step}`} * * * *`,
    hour: `${minute} * * * *`,
    week: `${minute} ${hour} * * ${days}`,
    month: `${minute} ${hour} ${day} * *`,
  }[unit];
}
