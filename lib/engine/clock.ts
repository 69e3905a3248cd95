export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  /**
   * With it, waits use no timer. Once a run has nothing else to do, it is given the end of the earliest, and that wait
   * is over when it resolves.
   */
  advance?(time: number, signal: AbortSignal): Promise<void>;
}

/** For practice runs: each wait ends at once, in the order in which they really would. */
export function skippingClock(): Clock {
  let skipped = 0;
  const now = (): number => Date.now() + skipped;
  return {
    now,
    async advance(time) {
      skipped += Math.max(0, time - now());
    },
  };
}
