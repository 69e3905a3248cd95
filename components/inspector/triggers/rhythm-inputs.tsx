import type { ReactNode } from "react";
import { Select } from "../../fields/inputs.tsx";
import { Toggles } from "../../fields/toggles.tsx";
import { cronOf, type Rhythm, rhythmOf, USUAL } from "./rhythm.ts";

const UNITS: [Rhythm["unit"], string][] = [
  ["minutes", "Every few minutes"],
  ["hour", "Every hour"],
  ["week", "On days of the week"],
  ["month", "Every month"],
];
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map((name, index): [number, string] => [
  (index + 1) % 7,
  name,
]);
/** Others do not divide an hour, so their gaps would be uneven. */
const STEPS = [1, 2, 5, 10, 15, 20, 30];
const twoDigits = (number: number): string => String(number).padStart(2, "0");
const upTo = (count: number, first = 0): number[] => Array.from({ length: count }, (_, index) => first + index);

export function RhythmInputs({ cron, onChange }: { cron: string; onChange(cron: string): void }): ReactNode {
  const rhythm = rhythmOf(cron);
  const change = (part: Partial<Rhythm>): void => onChange(cronOf({ ...USUAL, ...rhythm, ...part }));
  const menu = (
    key: "step" | "minute" | "hour" | "day",
    label: string,
    numbers: number[],
    name: (number: number) => string,
  ): ReactNode => (
    <Select
      aria-label={label}
      value={rhythm?.[key]}
      options={numbers.map((number) => [number, name(number)])}
      onChange={(number) => change({ [key]: number })}
    />
  );
  const unit = rhythm?.unit;
  return (
    <>
      <Select
        aria-label="Repeats"
        value={unit}
        options={rhythm ? UNITS : [[undefined, "As the cron line says"], ...UNITS]}
        onChange={(next) => change({ unit: next })}
      />
      {rhythm?.unit === "week" && (
        <Toggles
          label="Days"
          value={rhythm.weekdays}
          options={WEEKDAYS}
          onChange={(weekdays) => change({ weekdays })}
        />
      )}
      <div className="flex items-center gap-1.5 empty:hidden">
        {unit === "minutes" && menu("step", "Minutes between runs", STEPS, (step) => `Every ${step} min`)}
        {unit === "month" && menu("day", "Day of the month", upTo(31, 1), (day) => `Day ${day}`)}
        {unit && unit !== "minutes" && (
          <>
            at
            {unit !== "hour" && menu("hour", "Hour", upTo(24), (hour) => `${twoDigits(hour)} h`)}
            {menu("minute", "Minute", upTo(60), (minute) => `${twoDigits(minute)} min`)}
          </>
        )}
      </div>
    </>
  );
}
