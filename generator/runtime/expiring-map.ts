export interface Limits<T> {
  size: number;
  lifetimeMs: number;
  /** Called for a value that expired or had to make room. */
  onDrop?(value: T): void;
}

/** Keeps the newest values for a while. It never keeps the process alive. */
export class ExpiringMap<T> {
  readonly #entries = new Map<string, { value: T; timer: NodeJS.Timeout }>();
  readonly #limits: Limits<T>;

  constructor(limits: Limits<T>) {
    this.#limits = limits;
  }

  get(key: string): T | undefined {
    return this.#entries.get(key)?.value;
  }

  /** Setting a key again makes it the newest. */
  set(key: string, value: T): void {
    this.delete(key);
    this.#entries.set(key, { value, timer: setTimeout(() => this.#drop(key), this.#limits.lifetimeMs).unref() });
    const [oldest = key] = this.#entries.keys();
    if (this.#entries.size > this.#limits.size) this.#drop(oldest);
  }

  delete(key: string): void {
    clearTimeout(this.#entries.get(key)?.timer);
    this.#entries.delete(key);
  }

  #drop(key: string): void {
    const entry = this.#entries.get(key);
    this.delete(key);
    if (entry) this.#limits.onDrop?.(entry.value);
  }
}
