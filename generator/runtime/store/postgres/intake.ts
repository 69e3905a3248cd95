import type { Admission, NewRun } from "../store.ts";
import { type Arrival, admitRuns, namesOf } from "./admit.ts";
import type { Place } from "./connect.ts";

/** Each run of a batch takes up to three of the database's locks. */
const MOST = { runs: 100, characters: 1_000_000 };

interface Waiter extends Arrival {
  resolve(admission: Admission): void;
  reject(error: unknown): void;
}

/**
 * New runs that arrive while others are being stored share the next transaction. A burst thus costs few flushes to the
 * disk, and leaves all connections but one to the runs under way, whose leases would otherwise lapse.
 */
export class Intake {
  readonly #place: Place;
  readonly #line: Waiter[] = [];
  /** Resolves once every run that was given so far has its answer. */
  idle: Promise<void> = Promise.resolve();

  constructor(place: Place) {
    this.#place = place;
  }

  add(run: NewRun, leased: boolean): Promise<Admission> {
    return new Promise((resolve, reject) => {
      const waiter = { run, leased, input: JSON.stringify(run.input), resolve, reject };
      if (this.#line.push(waiter) === 1) this.idle = this.#drain();
    });
  }

  async #drain(): Promise<void> {
    const { database, queue } = this.#place;
    try {
      while (this.#line.length > 0) {
        const batch = nextBatch(this.#line);
        const admissions = await database.transaction((query) => admitRuns(query, queue, batch));
        for (const admission of admissions) this.#line.shift()?.resolve(admission);
      }
    } catch (error) {
      // With a database that does not answer, the line would grow faster than its batches time out.
      for (const { reject } of this.#line.splice(0)) reject(error);
    }
  }
}

/** The head of the line, up to the first run that has a key or a delivery in common with one before it. */
function nextBatch(line: Arrival[]): Arrival[] {
  const taken = new Set<string>();
  let characters = 0;
  const end = line.findIndex(({ run, input }, index) => {
    const names = namesOf(run);
    if (index === MOST.runs || characters > MOST.characters || names.some((name) => taken.has(name))) return true;
    for (const name of names) taken.add(name);
    characters += input.length;
    return false;
  });
  return line.slice(0, end === -1 ? undefined : end);
}
