import type { StepContext } from "../context.ts";
import { parseDuration } from "../duration.ts";
import type { WaitPlan } from "../plan.ts";
import { describe, type Renderer } from "../render.ts";
import { LONG_WAIT_MS } from "../sleeps.ts";

export const NEEDS_HTTP =
  "A longer wait needs a server that stays up: start one with --http and the same store (DATA_DIR).";

/** Without a zone a time would mean whatever the server's machine is set to, so it is taken as UTC. */
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;
const LAST_TIME = Date.UTC(9999, 11, 31);

export async function wait(step: WaitPlan, context: StepContext): Promise<null> {
  const { ports, sleeps } = context.run;
  const { until } = await context.page.settle(async () => {
    const end = await endOf(step, context.renderer(), sleeps.now());
    if (end - sleeps.now() > LONG_WAIT_MS && !ports.parking && !ports.clock?.advance)
      throw new Error(`This wait is longer than 30 s. ${NEEDS_HTTP}`);
    return { until: new Date(end).toISOString() };
  });
  const end = Date.parse(until);
  if (end > sleeps.now()) await sleep(end, end, context);
  return null;
}

/** A waiting item frees its place in its loop. */
export function sleep(wakeAt: number, until: number, { run, frame, place }: StepContext): Promise<void> {
  const sleeping = run.sleeps.sleep(wakeAt, until, frame.stop.signal);
  return place?.vacate(sleeping) ?? sleeping;
}

/** When the wait would end if it began `now`. */
export async function endOf(step: WaitPlan, { text }: Renderer, now: number): Promise<number> {
  if (step.duration === undefined) return timeOf(await text(step.until ?? "", "until"));
  const duration = await text(step.duration, "duration");
  const end = now + (parseDuration(duration) ?? Number.NaN);
  if (end <= LAST_TIME) return end;
  throw new Error(`duration: ${describe(duration)} is no duration. Write one such as 90s, 10m, 2h or 14d.`);
}

function timeOf(text: string): number {
  const [, date = "", time = "00:00", zone = "Z"] = ISO_TIME.exec(text.trim()) ?? [];
  const end = Date.parse(`${date}T${time}${zone.toUpperCase()}`);
  // February 30 would be read as a day of March.
  if (!Number.isNaN(end) && new Date(date).toISOString().startsWith(date)) return end;
  throw new Error(`until: ${describe(text)} is no ISO time. Write one such as 2030-01-31T09:00:00Z.`);
}
