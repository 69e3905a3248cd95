import type { RunResult } from "./outcome.ts";

/** Why nothing new may start. What rejects with it has no fault of its own to report. */
export class Stop extends Error {
  override name = "AbortError";

  constructor(readonly status: Extract<RunResult["status"], "failed" | "declined">) {
    super(`The run has ${status === "failed" ? "failed" : "been declined"}.`);
  }
}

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
