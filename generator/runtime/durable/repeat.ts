import { log, messageOf } from "../log.ts";

export interface Repetition {
  /** Runs the task now, or again as soon as it has ended. */
  poke(): void;
  /** Resolves once the task is not running, and will not again. */
  stop(): Promise<void>;
}

/**
 * Runs a task now, and again after each pause: the number of milliseconds that it gives, or else `pauseMs`. It keeps no
 * process alive, and logs a failure once for as long as that lasts.
 */
export function repeat(what: string, pauseMs: number, task: () => Promise<unknown>): Repetition {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;
  let [isPoked, isStopped, isFailing] = [false, false, false];

  async function once(): Promise<number> {
    try {
      const pause = await task();
      isFailing = false;
      return typeof pause === "number" ? pause : pauseMs;
    } catch (error) {
      if (!isFailing) log(`Cannot ${what}, and will try again: ${messageOf(error)}`);
      isFailing = true;
      return pauseMs;
    }
  }

  function poke(): void {
    isPoked = running !== undefined;
    if (running || isStopped) return;
    clearTimeout(timer);
    running = once().then((pause) => {
      running = undefined;
      if (isPoked && !isFailing) poke();
      else timer = setTimeout(poke, Math.max(pause, 0)).unref();
    });
  }

  poke();
  return {
    poke,
    async stop() {
      isStopped = true;
      await running;
      clearTimeout(timer);
    },
  };
}
