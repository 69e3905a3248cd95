import { type Clock, skippingClock } from "../../lib/engine/clock.ts";
import type { AskUser } from "./protocol.ts";
import type { Transcript } from "./transcript.ts";

/** Skips each wait. With `ask`, as in a live run, it really waits unless the user says to skip. */
export function testClock(transcript: Transcript, ask?: AskUser): Clock {
  const skipping = skippingClock();
  return {
    now: skipping.now,
    async advance(until, signal) {
      const left = (): number => until - skipping.now();
      if (ask && left() > 0) {
        const due = AbortSignal.timeout(Math.max(0, Math.ceil(left())));
        const isSkipped = await ask({ kind: "wait", until: Date.now() + left() }, AbortSignal.any([signal, due])).catch(
          () => false,
        );
        if (!isSkipped) return;
      }
      if (left() > 0) transcript.noteSkip(left());
      await skipping.advance?.(until, signal);
    },
  };
}
