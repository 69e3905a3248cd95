import { Cron } from "croner";
import type { ReactNode } from "react";
import { ChoiceField, TextField } from "../../fields/simple-fields.tsx";
import { setAt } from "../../store/edit.ts";
import type { TriggerFieldsProps, TriggerOf } from "./fields.ts";
import { RhythmInputs } from "./rhythm-inputs.tsx";

const SHOWN = 3;

function nextTimes({ cron, timeZone }: TriggerOf<"schedule">): string[] {
  try {
    const format = new Intl.DateTimeFormat(undefined, { timeZone, dateStyle: "full", timeStyle: "short" });
    return new Cron(cron.trim(), { timezone: timeZone }).nextRuns(SHOWN).map((time) => format.format(time));
  } catch {
    // The checker says what is wrong.
    return [];
  }
}

export function ScheduleFields({ trigger, at }: TriggerFieldsProps<"schedule">): ReactNode {
  const zones = [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];
  const times = nextTimes(trigger);
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <RhythmInputs cron={trigger.cron} onChange={(cron) => setAt(at("cron").path, cron)} />
      </div>
      <div className="grid grid-cols-[2fr_3fr] gap-2">
        <TextField {...at("cron")} required label="Cron line" placeholder="0 9 * * 1-5" />
        <ChoiceField {...at("timeZone")} label="Time zone" options={zones.map((zone) => [zone, zone])} />
      </div>
      {times.length > 0 && (
        <section aria-label="Next runs" className="rounded-md bg-page px-3 py-2 text-xs/5">
          <h3 className="font-medium">Next runs, in that zone</h3>
          <ol className="text-muted">
            {[...new Set(times)].map((time) => (
              <li key={time}>{time}</li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
