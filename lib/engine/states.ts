import { onAbort } from "./stop.ts";

/** One value of a state. */
export interface Slot {
  name: string;
  key: string;
}

export interface Stored {
  value: unknown;
  /** Epoch milliseconds. */
  expiresAt?: number;
}

/** A run's view of the states. `holder` tells apart the workflows that one run calls. Nothing stored gives `undefined`. */
export interface States {
  read(slot: Slot): Promise<Stored | undefined>;
  /** Waits for the slot's turn, and then reads it. */
  take(slot: Slot, holder: string, signal: AbortSignal): Promise<Stored | undefined>;
  /** Ends the turn. The update becomes durable together with what the journal was given in the same tick. */
  release(slot: Slot, holder: string, update?: Stored): void;
}

export const idOf = ({ name, key }: Slot): string => JSON.stringify([name, key]);

/** Lets in one at a time for each id, in the order of asking. */
export class Queues {
  private readonly waiting = new Map<string, Set<() => void>>();

  has(id: string): boolean {
    return this.waiting.has(id);
  }

  enter(id: string, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const queue = this.waiting.get(id);
      if (!queue) {
        this.waiting.set(id, new Set());
        return resolve();
      }
      const admit = (): void => {
        unwatch();
        queue.delete(admit);
        resolve();
      };
      const unwatch = onAbort(signal, () => {
        queue.delete(admit);
        reject(signal.reason);
      });
      queue.add(admit);
    });
  }

  leave(id: string): void {
    const [next] = this.waiting.get(id) ?? [];
    if (next) next();
    else this.waiting.delete(id);
  }
}

/** States that last as long as this object. Any number of runs may share it. */
export class MemoryStates implements States {
  private readonly values: Map<string, Slot & Stored>;
  private readonly turns = new Queues();

  constructor(
    entries: (Slot & Stored)[] = [],
    private readonly now: () => number = Date.now,
  ) {
    this.values = new Map(entries.map((entry) => [idOf(entry), entry]));
  }

  entries(): (Slot & Stored)[] {
    return [...this.values.values()].filter((entry) => this.isFresh(entry));
  }

  async read(slot: Slot): Promise<Stored | undefined> {
    const entry = this.values.get(idOf(slot));
    return entry && this.isFresh(entry) ? entry : undefined;
  }

  async take(slot: Slot, _holder: string, signal: AbortSignal): Promise<Stored | undefined> {
    await this.turns.enter(idOf(slot), signal);
    return this.read(slot);
  }

  release(slot: Slot, _holder: string, update?: Stored): void {
    if (update) this.values.set(idOf(slot), { ...slot, ...update });
    this.turns.leave(idOf(slot));
  }

  private isFresh({ expiresAt = Infinity }: Stored): boolean {
    return expiresAt > this.now();
  }
}
