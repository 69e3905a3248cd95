import { log, messageOf } from "../log.ts";
import { type Admission, LEASE_MS, type NewRun, type Store, type StoredRun } from "../store/store.ts";
import { Execution, type Order, type Setting } from "./execution.ts";
import { type Repetition, repeat } from "./repeat.ts";

/** Beyond this many runs in memory, those that nobody waits for stay in the store. */
const MOST_RUNS = 100;
const POLL_MS = 250;
/** A process without `--http` only stands in while no server is up. */
const STANDBY_MS = 1000;

/** The stored runs that this process has: it takes due ones, keeps their leases alive, and hands them back. */
export class Worker {
  readonly #setting: Setting;
  readonly #store: Store;
  readonly #held = new Set<Execution>();
  /** By a new run's id, the end of those that it replaced, whose last write must not land after its first. */
  readonly #replacing = new Map<string, Promise<unknown>>();
  readonly #claims: Repetition;
  readonly #renewals: Repetition;
  #renewedAt = 0;
  #isServer = false;
  #isFull = false;
  #isStopping = false;

  /** `orderOf` gives nothing for a run that it has dealt with itself. */
  constructor(setting: Setting, orderOf: (run: StoredRun) => Promise<Order | undefined>) {
    this.#setting = setting;
    this.#store = setting.store;
    this.#renewals = repeat("renew the leases of runs", LEASE_MS / 5, () => this.#renew());
    this.#claims = repeat("take runs from the store", POLL_MS, () => this.#claim(orderOf));
  }

  async serve(): Promise<void> {
    this.#isServer = true;
    await this.#store.announce();
    this.#claims.poke();
  }

  async isServed(): Promise<boolean> {
    return this.#isServer || this.#store.isServed();
  }

  async add(run: NewRun, leased: boolean): Promise<Admission> {
    const admission = await this.#store.add(run, leased);
    if (admission.status !== "added") return admission;
    const replaced = [...this.#held].filter(({ id }) => admission.replaced.includes(id));
    for (const execution of replaced) execution.lose();
    if (replaced.length > 0) {
      const ended = Promise.all(replaced.map(({ result }) => result));
      this.#replacing.set(
        run.id,
        ended.finally(() => this.#replacing.delete(run.id)),
      );
    }
    if (!leased) this.#claims.poke();
    return admission;
  }

  execute(order: Order): Execution {
    const admit = async (params: unknown): Promise<string | undefined> => {
      const refusal = await order.options?.admit?.(params);
      await this.#replacing.get(order.job.id);
      return refusal;
    };
    const execution = new Execution(this.#setting, { ...order, options: { ...order.options, admit } });
    this.#held.add(execution);
    if (this.#isStopping) execution.suspend();
    void execution.result.then(() => {
      this.#held.delete(execution);
      if (this.#isFull) this.#claims.poke();
    });
    return execution;
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const execution of this.#held) execution.suspend();
    await this.#claims.stop();
    while (this.#held.size > 0) await Promise.all([...this.#held].map(({ result }) => result));
    await this.#renewals.stop();
  }

  async #claim(orderOf: (run: StoredRun) => Promise<Order | undefined>): Promise<number> {
    if (!this.#isServer && (await this.#store.isServed())) return STANDBY_MS;
    // After the machine has slept, it would otherwise take its own runs for a crashed server's.
    if (Date.now() - this.#renewedAt > LEASE_MS / 2) await this.#renew();
    const room = Math.max(0, MOST_RUNS - [...this.#held].filter(({ isWatched }) => !isWatched).length);
    const runs = await this.#store.claim(room);
    this.#isFull = runs.length >= room;
    for (const run of runs) {
      for (const earlier of this.#held) if (earlier.id === run.id) earlier.lose();
      const order = await orderOf(run).catch((error) => log(`Run ${run.id} cannot be taken up: ${messageOf(error)}`));
      if (order) this.execute(order);
    }
    if (runs.length > 0 && this.#isFull) return 0;
    return this.#isServer ? POLL_MS : STANDBY_MS;
  }

  async #renew(): Promise<void> {
    const startedAt = Date.now();
    const held = [...this.#held].filter(({ isLost }) => !isLost);
    const leases = held.flatMap(({ journal }) => journal.lease ?? []);
    const lost = new Set(leases.length > 0 ? await this.#store.renew(leases) : []);
    for (const execution of held) if (lost.has(execution.id)) execution.lose();
    this.#renewedAt = startedAt;
  }
}
