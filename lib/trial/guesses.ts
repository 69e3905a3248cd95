// A sound workflow can fail on made-up values: a search finds nothing, or a guard refuses a 1. Others are then tried.
import type { RunResult, StepReport } from "../engine/outcome.ts";
import type { StepPlan, TriggerPlan } from "../engine/plan.ts";
import type { Script } from "../expression/script.ts";
import { isFields } from "../rocketchat/fields.ts";
import { isFiltered } from "./event.ts";
import { textMatching } from "./sample-pattern.ts";
import { TIME } from "./sample-text.ts";
import { literalsIn, scriptsOf, templatesIn } from "./scripts.ts";

/** What the practice workspace holds, and a value of each type. */
const USUAL = [
  ...["general", "#general", "ann", "@ann", "Ann Okafor", "ann@example.com", "admin", "release", "10", "10m", TIME],
  ...[10, 1000, 0, true],
];
/** A workflow that is really broken fails every attempt, and one with a runaway expression takes a second each time. */
const PATIENCE_MS = 10_000;

/** The values that one attempt puts in the place of made-up ones. */
export class Guesses {
  /** Each place where the attempt used a made-up value. */
  readonly places = new Set<string>();
  readonly #values: Map<string, unknown>;

  constructor(values = new Map<string, unknown>()) {
    this.#values = values;
  }

  with(place: string, value: unknown): Guesses {
    return new Guesses(new Map(this.#values).set(place, value));
  }

  apply<T>(place: string, madeUp: T): T;
  apply(place: string, madeUp: unknown): unknown {
    if (Array.isArray(madeUp)) return madeUp.map((item, index) => this.apply(`${place}.${index}`, item));
    if (isFields(madeUp)) {
      const members = Object.entries(madeUp).map(([key, one]) => [key, this.apply(`${place}.${key}`, one)]);
      return Object.fromEntries(members.filter(([, one]) => one !== undefined));
    }
    this.places.add(place);
    return this.#values.has(place) ? this.#values.get(place) : madeUp;
  }
}

export interface Attempt {
  result: RunResult;
  reports: StepReport[];
}

/** Changes one made-up value at a time, for as long as that takes a failed run further. Else the first attempt counts. */
export async function bestAttempt<A extends Attempt>(
  steps: StepPlan[],
  trigger: TriggerPlan | undefined,
  run: (guesses: Guesses) => Promise<A>,
): Promise<A> {
  let guesses = new Guesses();
  const first = await run(guesses);
  if (first.result.status !== "failed") return first;

  const values = valuesToTry([
    ...steps.flatMap(scriptsOf),
    ...templatesIn(trigger && "params" in trigger && trigger.params),
  ]);
  const deadline = Date.now() + PATIENCE_MS;
  async function improve(best: A): Promise<A | undefined> {
    for (const next of [...guesses.places].flatMap((place) => values.map((value) => guesses.with(place, value)))) {
      if (Date.now() > deadline) break;
      const attempt = await run(next);
      if (!isFurther(attempt, best)) continue;
      guesses = next;
      return attempt.result.status === "failed" ? improve(attempt) : attempt;
    }
    return undefined;
  }
  return (await improve(first)) ?? first;
}

/** What a script compares a value with is likely to suit it. Last comes none, for arguments that exclude each other. */
function valuesToTry(scripts: Script[]): unknown[] {
  const suiting = (literal: unknown): unknown[] => {
    if (literal instanceof RegExp) return [textMatching(literal.source, 0)];
    return typeof literal === "number" ? [literal, literal + 1] : typeof literal === "string" ? [literal] : [];
  };
  return [...new Set([...USUAL, ...scripts.flatMap(literalsIn).flatMap(suiting), undefined])];
}

/** An attempt that goes round the step that failed, by another branch or with an empty list, would only hide a fault. */
function isFurther(attempt: Attempt, best: Attempt): boolean {
  const ran = new Set([...placesOf(attempt, "ok"), ...placesOf(attempt, "error")]);
  if (isFiltered(attempt.result) || !placesOf(best, "error").every((place) => ran.has(place))) return false;
  if (attempt.result.status !== "failed") return true;
  const gain = placesOf(attempt, "ok").length - placesOf(best, "ok").length;
  // One message can list several faults.
  const complaints = ({ result }: Attempt): number => JSON.stringify(result.errors).length;
  return gain > 0 || (gain === 0 && complaints(attempt) < complaints(best));
}

function placesOf({ reports }: Attempt, status: StepReport["status"]): string[] {
  const ended = reports.filter((report) => report.status === status);
  return ended.map(({ within, step, item }) => JSON.stringify([within, step, item !== undefined]));
}
