/** Tells when a run has nothing left to do but wait for an answer or for a time. */
export class Activity {
  private underWay = 0;
  private pins = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly watchers = new Set<() => void>();

  /** Everything that a run waits for, but an answer or a time, goes through here. */
  async during<T>(work: Promise<T>): Promise<T> {
    this.underWay++;
    try {
      return await work;
    } finally {
      this.underWay--;
      this.check();
    }
  }

  /** The run counts as idle while it waits for this, but has to stay in memory. */
  async pin<T>(waiting: Promise<T>): Promise<T> {
    this.pins++;
    try {
      return await waiting;
    } finally {
      this.pins--;
      this.check();
    }
  }

  get isPinned(): boolean {
    return this.pins > 0;
  }

  /** Calls `onIdle` whenever the run comes to rest, until `unwatch`. */
  watch(onIdle: () => void): void {
    this.watchers.add(onIdle);
    this.check();
  }

  unwatch(onIdle: () => void): void {
    this.watchers.delete(onIdle);
  }

  private check(): void {
    if (this.underWay > 0 || this.watchers.size === 0 || this.timer) return;
    // Steps that are ready start within this turn of the event loop.
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.underWay === 0) for (const onIdle of [...this.watchers]) onIdle();
    });
  }
}
