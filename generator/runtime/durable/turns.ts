import { idOf, Queues, type Slot, type States, type Stored } from "../../../lib/engine/states.ts";
import { Stop } from "../../../lib/engine/stop.ts";
import type { Store, TurnAnswer } from "../store/store.ts";
import type { StoredJournal } from "./stored-journal.ts";

/** Another process does not say when it ends a turn. */
const POLL_MS = 50;
const GONE = "The run is no longer this server's: it was cancelled, replaced or taken up by another.";

/** The states in a store. A process's runs line up for a slot, and only the first of them asks the store. */
export class Turns {
  readonly #store: Store;
  readonly #queues = new Queues();
  readonly #sleepers = new Map<string, () => void>();

  constructor(store: Store) {
    this.#store = store;
  }

  statesFor(journal: StoredJournal): States {
    return {
      read: async (slot) => {
        const answer = await journal.persist(async () => ({ stored: await this.#store.readState(slot) }));
        if (!answer) throw new Stop("failed");
        return answer.stored;
      },
      take: (slot, holder, signal) => this.#take(journal, slot, holder, signal),
      release: (slot, holder, update) =>
        void journal.release({ slot, holder, update }).then(() => this.#sleepers.get(idOf(slot))?.()),
    };
  }

  async #take(journal: StoredJournal, slot: Slot, holder: string, signal: AbortSignal): Promise<Stored | undefined> {
    async function ask(store: Store): Promise<TurnAnswer> {
      const answer = await journal.persist((lease) => store.takeTurn(lease, slot, holder));
      if (!answer) throw new Stop("failed");
      if (answer.status === "lost") throw new Error(GONE);
      return answer;
    }

    const id = idOf(slot);
    // A resumed run may still have the turn that the queue is waiting for.
    const kept = (journal.lease?.epoch ?? 0) > 1 ? await ask(this.#store) : undefined;
    if (kept?.status === "taken") return kept.stored;
    await this.#queues.enter(id, signal);
    try {
      for (;;) {
        const { pause, wake } = pauseOf(POLL_MS);
        this.#sleepers.set(id, wake);
        const answer = await ask(this.#store);
        if (answer.status === "taken") {
          wake();
          return answer.stored;
        }
        await pause;
        signal.throwIfAborted();
      }
    } finally {
      this.#sleepers.delete(id);
      this.#queues.leave(id);
    }
  }
}

function pauseOf(ms: number): { pause: Promise<void>; wake(): void } {
  let wake = (): void => {};
  const pause = new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, ms);
    wake = () => resolve(clearTimeout(timer));
  });
  return { pause, wake };
}
