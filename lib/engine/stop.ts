/** When a parked run is to be woken, and the latest that one of its steps goes on. */
export interface Alarm {
  wakeAt: number;
  until: number;
}

const REASONS = { failed: "has failed", declined: "has been declined", waiting: "is suspended" };

/** Why nothing new may start. What rejects with it has no fault of its own to report. */
export class Stop extends Error {
  override name = "AbortError";

  constructor(
    readonly status: keyof typeof REASONS,
    readonly alarm?: Alarm,
  ) {
    super(`The run ${REASONS[status]}.`);
  }
}

/** A write may or may not have happened. */
export class UnknownOutcome extends Error {
  readonly outcomeUnknown = true;
}

export const isOutcomeUnknown = (error: unknown): boolean =>
  error instanceof Error && "outcomeUnknown" in error && error.outcomeUnknown === true;

/** The run has stopped only to go on later. */
export const isSuspended = ({ reason }: AbortSignal): boolean => reason instanceof Stop && reason.status === "waiting";

export const isStop = (error: unknown): boolean => error instanceof Error && error.name === "AbortError";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const watchers = new WeakMap<AbortSignal, Set<() => void>>();

/** Gives the function that stops watching. A signal's own listeners cost time by their number, and a loop has thousands. */
export function onAbort(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  if (!watchers.has(signal))
    signal.addEventListener("abort", () => {
      for (const one of all) one();
    });
  watchers.set(signal, all.add(watcher));
  return () => all.delete(watcher);
}

/** A controller that aborts with `signal`, until `unlink`, and can also be aborted alone. */
export function linkedTo(signal: AbortSignal): { controller: AbortController; unlink(): void } {
  const controller = new AbortController();
  if (signal.aborted) controller.abort(signal.reason);
  return { controller, unlink: onAbort(signal, () => controller.abort(signal.reason)) };
}
