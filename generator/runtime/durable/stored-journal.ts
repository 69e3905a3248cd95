import { setTimeout as sleep } from "node:timers/promises";
import type { Entry, Journal } from "../../../lib/engine/journal.ts";
import { Stop } from "../../../lib/engine/stop.ts";
import { log, messageOf } from "../log.ts";
import type { Changes, Lease, Store } from "../store/store.ts";

/** What no write depends on yet can wait for company. */
const LINGER_MS = 100;
/** A store that restarts is back within this. Giving up sooner would turn the writes under way into unknown ones. */
const OUTAGE = { tries: 60, pauseMs: 500 };

/** One run's journal, under one lease. It sends one commit at a time, with all that has gathered meanwhile. */
export class StoredJournal implements Journal {
  readonly earlier: Map<string, Entry>;
  /** Absent until the run is admitted. */
  lease: Lease | undefined;
  readonly #store: Store;
  readonly #onLost: () => void;
  #entries = new Map<string, Entry>();
  #releases: NonNullable<Changes["releases"]> = [];
  #leave: Changes["leave"];
  #sending: Promise<boolean> = Promise.resolve(true);
  #next: Promise<boolean> | undefined;
  #linger: NodeJS.Timeout | undefined;

  constructor(store: Store, earlier: [string, Entry][], onLost: () => void) {
    this.#store = store;
    this.earlier = new Map(earlier);
    this.#onLost = onLost;
  }

  note(address: string, entry: Entry): void {
    this.#entries.set(address, entry);
    if (entry.intent) void this.commit();
    else this.#linger ??= setTimeout(() => this.commit(), LINGER_MS);
  }

  async flush(): Promise<void> {
    if (!(await this.commit())) throw new Stop("failed");
  }

  release(release: NonNullable<Changes["releases"]>[number]): Promise<boolean> {
    this.#releases.push(release);
    return this.commit();
  }

  leave(leave: NonNullable<Changes["leave"]>): Promise<boolean> {
    this.#leave = leave;
    return this.commit();
  }

  /** Makes a request under the lease, through an outage of the store. It gives nothing if that lasts. */
  async persist<T>(request: (lease: Lease) => Promise<T>): Promise<T | undefined> {
    for (let tries = 1; this.lease; tries++) {
      try {
        return await request(this.lease);
      } catch (error) {
        if (tries === 1) log(`The store fails for run ${this.lease.id}, and is tried again: ${messageOf(error)}`);
        if (tries === OUTAGE.tries) break;
        await sleep(OUTAGE.pauseMs);
      }
    }
    return undefined;
  }

  /** `false` if the run was no longer this process's. */
  commit(): Promise<boolean> {
    // The steps that a result has made ready note their intents within this turn of the event loop.
    this.#next ??= this.#sending.then(async (isHeld) => {
      await new Promise(setImmediate);
      this.#sending = this.#send(isHeld);
      return this.#sending;
    });
    return this.#next;
  }

  async #send(wasHeld: boolean): Promise<boolean> {
    const changes = { entries: [...this.#entries], releases: this.#releases.splice(0), leave: this.#leave };
    this.#entries = new Map();
    clearTimeout(this.#linger);
    this.#next = this.#linger = undefined;
    const isHeld = wasHeld && (await this.persist((lease) => this.#store.commit(lease, changes))) === true;
    if (!isHeld) this.#onLost();
    return isHeld;
  }
}
