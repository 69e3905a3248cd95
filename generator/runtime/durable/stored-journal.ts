import { setTimeout as sleep } from "node:timers/promises";
import type { Entry, Journal } from "../../../lib/engine/journal.ts";
import { Stop } from "../../../lib/engine/stop.ts";
import { log, messageOf } from "../log.ts";
import type { Changes, Lease, Store } from "../store/store.ts";

/** What no write depends on yet can wait for company. */
const LINGER_MS = 100;
/** How long an outage of the store is waited out. Giving up turns the writes under way into unknown ones. */
const PATIENCE_MS = { hurried: 30_000, calm: 600_000 };
const RETRY_MS = 500;
const OUT_OF_REACH =
  "The store is out of reach. Once it is back, a server takes this run up again, so do not repeat it.";

/** One run's journal, under one lease. It sends one commit at a time, with all that has gathered meanwhile. */
export class StoredJournal implements Journal {
  readonly earlier: Map<string, Entry>;
  /** Absent until the run is admitted. */
  lease: Lease | undefined;
  /** A caller waits for the run, or the server is stopping. */
  isHurried = false;
  readonly #store: Store;
  readonly #onLost: (reason?: string) => void;
  #hasGivenUp = false;
  #entries = new Map<string, Entry>();
  #releases: NonNullable<Changes["releases"]> = [];
  #leave: Changes["leave"];
  #sending: Promise<boolean> = Promise.resolve(true);
  #next: Promise<boolean> | undefined;
  #linger: NodeJS.Timeout | undefined;

  constructor(store: Store, earlier: [string, Entry][], onLost: (reason?: string) => void) {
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

  /**
   * Makes a request under the lease, through an outage of the store. If that lasts, it gives nothing and lets the run go,
   * to be taken up when its lease has lapsed. It must not be stored as failed for that.
   */
  async persist<T>(request: (lease: Lease) => Promise<T>): Promise<T | undefined> {
    const start = Date.now();
    for (let tries = 1; this.lease && !this.#hasGivenUp; tries++) {
      try {
        return await request(this.lease);
      } catch (error) {
        if (tries === 1) log(`The store fails for run ${this.lease.id}, and is tried again: ${messageOf(error)}`);
        // A process that was frozen meanwhile has not tried for that long.
        if (tries > 1 && Date.now() - start > PATIENCE_MS[this.isHurried ? "hurried" : "calm"]) this.#giveUp();
        else await sleep(RETRY_MS);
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

  #giveUp(): void {
    this.#hasGivenUp = true;
    this.#onLost(OUT_OF_REACH);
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
