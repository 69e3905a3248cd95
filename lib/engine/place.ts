import { mayBeOneRoom } from "./messages.ts";
import type { StepPlan } from "./plan.ts";

/** The items of one loop that are running. */
export class Pool {
  readonly running = new Set<Place>();
  private readonly queue: { place: Place; admit: () => void }[] = [];
  private watchers: (() => void)[] = [];

  constructor(private readonly size: number) {}

  /** Places go out in list order, so an item back from a wait goes before one that has not started. */
  enter(place: Place): Promise<void> {
    return new Promise((admit) => {
      const at = this.queue.findLastIndex((one) => one.place.index < place.index) + 1;
      this.queue.splice(at, 0, { place, admit });
      this.admit();
    });
  }

  leave(place: Place): void {
    this.running.delete(place);
    this.admit();
    this.changed();
  }

  changed(): void {
    for (const wake of this.watchers.splice(0)) wake();
  }

  nextChange(): Promise<void> {
    return new Promise((wake) => this.watchers.push(wake));
  }

  private admit(): void {
    for (const { place, admit } of this.queue.splice(0, this.size - this.running.size)) {
      this.running.add(place);
      admit();
    }
  }
}

/** One item's place in its pool, and in the order of its loop's messages. */
export class Place {
  /** The item's steps that may yet post, each with its room once that is known. */
  private readonly claims: Map<StepPlan, string | undefined>;
  private returning?: Promise<void>;

  constructor(
    private readonly pool: Pool,
    readonly index: number,
    posting: StepPlan[],
    private readonly outer?: Place,
  ) {
    this.claims = new Map(posting.map((step) => [step, undefined]));
  }

  /** Waits until no earlier item that is running, in this loop or one around it, may still post to the room. */
  async turnToPost(room: string | undefined, step?: StepPlan): Promise<void> {
    if (step && this.claims.has(step)) {
      this.claims.set(step, room);
      this.pool.changed();
    }
    while (this.isBehind(room)) await this.pool.nextChange();
    await this.outer?.turnToPost(room);
  }

  ended(step: StepPlan): void {
    if (this.claims.delete(step)) this.pool.changed();
  }

  /** Frees the place until `waiting` ends, so that a loop asks all its questions in one round. */
  async vacate<T>(waiting: Promise<T>): Promise<T> {
    if (this.pool.running.has(this)) {
      this.returning = undefined;
      this.pool.leave(this);
    }
    try {
      return await (this.outer?.vacate(waiting) ?? waiting);
    } finally {
      this.returning ??= this.pool.enter(this);
      await this.returning;
    }
  }

  private isBehind(room: string | undefined): boolean {
    for (const other of this.pool.running)
      if (other.index < this.index)
        for (const claimed of other.claims.values()) if (mayBeOneRoom(claimed, room)) return true;
    return false;
  }
}
