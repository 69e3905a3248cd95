/** All waits of one run share one listener, since Node takes more than ten on a signal for a leak. */
const waitsBySignal = new WeakMap<AbortSignal, Set<() => void>>();

function stopWaits(this: AbortSignal): void {
  for (const stop of waitsBySignal.get(this) ?? []) stop();
}

/**
 * Resolves when `begin` calls `done`, and rejects with the signal's reason when that aborts first. `begin` returns the
 * way to call its work off.
 */
export function wait(signal: AbortSignal, begin: (done: () => void) => () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const waits = waitsBySignal.get(signal) ?? new Set();
    const leave = (): void => {
      waits.delete(stop);
      if (waits.size === 0) signal.removeEventListener("abort", stopWaits);
    };
    const stop = (): void => {
      leave();
      callOff();
      reject(signal.reason);
    };
    if (waits.size === 0) signal.addEventListener("abort", stopWaits);
    waitsBySignal.set(signal, waits.add(stop));
    const callOff = begin(() => {
      leave();
      resolve();
    });
  });
}
