import type { Ask, ChatLine, Ending, Entry, RunEvent } from "./protocol.ts";

/** Of a loop's items and a call's steps. Past it, only failures are kept, and as many again at most. */
export const MOST_INNER = 200;
const MOST_LINES = 500;

export interface StepProgress {
  /** Absent while it runs. */
  own?: Entry;
  /** Its items, and the steps that it called. */
  inner: Entry[];
  itemsEnded: number;
  items?: number;
  /** Some of its data came from no workspace and from no person. */
  isMadeUp?: boolean;
}

/** A run, as far as it has come. */
export interface Progress {
  upTo?: string;
  isLive: boolean;
  /** By the id of each step of the workflow itself that has begun. */
  steps: Map<string, StepProgress>;
  chat: ChatLine[];
  linesLeftOut: number;
  asks: Map<number, Ask>;
  ending?: Ending;
  /** Why it could not run at all. */
  failure?: string;
}

export function freshProgress(isLive: boolean, upTo?: string): Progress {
  return { upTo, isLive, steps: new Map(), chat: [], linesLeftOut: 0, asks: new Map() };
}

export const isRunning = (run?: Progress): boolean => run !== undefined && !run.ending && run.failure === undefined;

/** The step of the workflow itself beneath which something happened. */
export const outermost = ({ step, within }: Pick<Entry, "step" | "within">): string =>
  within[0]?.replace(/\[\d+\]$/, "") ?? step;

export function advance(before: Progress, events: RunEvent[]): Progress {
  const run = { ...before, steps: new Map(before.steps), chat: [...before.chat], asks: new Map(before.asks) };
  for (const event of events) {
    if (event.type === "began" && !run.steps.has(event.step)) run.steps.set(event.step, { inner: [], itemsEnded: 0 });
    else if (event.type === "ended") {
      const id = outermost(event.entry);
      run.steps.set(id, withEntry(run.steps.get(id), event.entry));
    } else if (event.type === "said" && run.chat.length < MOST_LINES) run.chat.push(event.line);
    else if (event.type === "said") run.linesLeftOut++;
    else if (event.type === "asks") run.asks.set(event.id, event.ask);
    else if (event.type === "settled") run.asks.delete(event.id);
    else if (event.type === "over") run.ending = event.ending;
    else if (event.type === "broke") run.failure = event.message;
  }
  return run;
}

function withEntry(before: StepProgress = { inner: [], itemsEnded: 0 }, entry: Entry): StepProgress {
  const step = { ...before, isMadeUp: before.isMadeUp || entry.origin === "schema" || entry.origin === "made up" };
  const isOwn = entry.within.length === 0;
  if (isOwn && entry.item === undefined) return { ...step, own: entry };
  const hasRoom = step.inner.length < MOST_INNER * (entry.status === "error" ? 2 : 1);
  return {
    ...step,
    ...(hasRoom && { inner: [...step.inner, entry] }),
    ...(isOwn && { itemsEnded: step.itemsEnded + 1, items: entry.items }),
  };
}
