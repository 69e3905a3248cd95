import type { Activity } from "./activity.ts";
import type { Clock } from "./clock.ts";
import type { Parking } from "./ports.ts";
import { onAbort, Stop } from "./stop.ts";

/** No caller is kept for a longer wait. */
export const LONG_WAIT_MS = 30_000;
/** A timer does not notice that the machine slept or that its clock was set. */
const LONGEST_TIMER_MS = 10_000;

interface Sleep {
  wakeAt: number;
  /** The latest that its step goes on. It is after `wakeAt` for a question, which wakes to look for the answer. */
  until: number;
  isLong: boolean;
  wake(): void;
}

/** A run's open waits. They end in the order of their times, and a run that has only long ones left is parked. */
export class Sleeps {
  private readonly open = new Set<Sleep>();
  private alarm?: { at: number; timer: ReturnType<typeof setTimeout> };
  private isAdvancing = false;

  constructor(
    private readonly clock: Clock,
    private readonly activity: Activity,
    private readonly stop: AbortController,
    private readonly parking?: Parking,
  ) {}

  now(): number {
    return this.clock.now();
  }

  sleep(wakeAt: number, until: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const end = (settle: () => void): void => {
        unwatch();
        this.close(sleep);
        settle();
      };
      const unwatch = onAbort(signal, () => end(() => reject(signal.reason)));
      const isLong = this.parking !== undefined && until - this.now() > this.parking.afterMs;
      const sleep: Sleep = { wakeAt, until, isLong, wake: () => end(resolve) };
      this.open.add(sleep);
      this.activity.watch(this.onIdle);
      this.ringAt(wakeAt);
    });
  }

  private close(sleep: Sleep): void {
    this.open.delete(sleep);
    if (this.open.size > 0) return;
    this.activity.unwatch(this.onIdle);
    clearTimeout(this.alarm?.timer);
    this.alarm = undefined;
  }

  private ringAt(at: number): void {
    if (this.clock.advance || (this.alarm && this.alarm.at <= at)) return;
    clearTimeout(this.alarm?.timer);
    const ring = (): void => {
      this.alarm = undefined;
      this.wakeUpTo(this.now());
    };
    this.alarm = { at, timer: setTimeout(ring, Math.min(Math.max(at - this.now(), 0), LONGEST_TIMER_MS)) };
  }

  private wakeUpTo(time: number): void {
    const due = [...this.open].filter(({ wakeAt }) => wakeAt <= time);
    for (const { wake } of due.sort((a, b) => a.wakeAt - b.wakeAt)) wake();
    if (this.open.size === 0) return;
    this.ringAt(this.earliest("wakeAt"));
    this.activity.watch(this.onIdle);
  }

  private earliest(key: "wakeAt" | "until"): number {
    return [...this.open].reduce((time, sleep) => Math.min(time, sleep[key]), Infinity);
  }

  private readonly onIdle = (): void => {
    if (this.clock.advance) this.advance();
    else if (!this.activity.isPinned && [...this.open].every(({ isLong }) => isLong))
      this.stop.abort(new Stop("waiting", { wakeAt: this.earliest("wakeAt"), until: this.earliest("until") }));
  };

  private advance(): void {
    if (this.isAdvancing) return;
    this.isAdvancing = true;
    const time = this.earliest("wakeAt");
    const goOn = (): void => {
      this.isAdvancing = false;
      this.wakeUpTo(time);
    };
    this.clock.advance?.(time, this.stop.signal).then(goOn, goOn);
  }
}
