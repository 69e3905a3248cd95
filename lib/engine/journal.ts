/** What a run has recorded of one step, one loop item, one turn at a state, or one name. */
export interface Entry {
  status: "started" | "ok" | "error" | "skipped";
  /** What was evaluated before it began: a write's input, a loop's list, a call's arguments, a wait's end. */
  input?: unknown;
  /** A write's intent. `sent` counts the requests that may have left. */
  intent?: { id: string; sent: number };
  result?: unknown;
  errors?: string[];
  wrote?: boolean;
  outcomeUnknown?: boolean;
  /** Its error stopped the run, so a retry does it again. */
  fatal?: boolean;
}

/** Lets a run be resumed. A resumed run starts from the top, and takes from here whatever was recorded. */
export interface Journal {
  /** What was recorded before this process took the run up, by address. */
  readonly earlier: ReadonlyMap<string, Entry>;
  /** Entries become durable soon, and never before those that were noted before them. */
  note(address: string, entry: Entry): void;
  /** Resolves once all that was noted is durable. It rejects when the run is no longer this process's to run. */
  flush(): Promise<void>;
}

/** Makes a write's fate knowable after a crash. */
export interface Intent {
  /** The same in each attempt, for a message whose id the client makes. */
  id: string;
  /** An earlier attempt may have been carried out. */
  unsettled: boolean;
  /** To be awaited just before a request that writes. */
  record(): Promise<void>;
  /** The request that was recorded last did nothing. */
  withdraw(): void;
}

/** One entry, as its step goes along. Without a journal it only keeps the input, for the step's report. */
export class Page {
  readonly earlier: Entry | undefined;
  private entry: Entry;

  constructor(
    private readonly address: string,
    private readonly journal?: Journal,
  ) {
    this.earlier = journal?.earlier.get(address);
    this.entry = this.earlier ?? { status: "started" };
  }

  get input(): unknown {
    return this.entry.input;
  }

  /** For an input that may be evaluated again. */
  show(input: unknown): void {
    this.entry = { ...this.entry, input };
  }

  /** The input that was recorded, or else what `evaluate` gives, which is then recorded. */
  async settle<T>(evaluate: () => Promise<T>): Promise<T> {
    // It was recorded by the same step of the same plan.
    if (this.entry.input !== undefined) return this.entry.input as T;
    const input = await evaluate();
    this.change({ input });
    return input;
  }

  change(members: Partial<Entry>): void {
    this.entry = { ...this.entry, ...members };
    this.journal?.note(this.address, this.entry);
  }

  intent(): Intent | undefined {
    const { journal } = this;
    if (!journal) return undefined;
    let { id, sent } = this.entry.intent ?? { id: crypto.randomUUID().replaceAll("-", ""), sent: 0 };
    return {
      id,
      unsettled: sent > 0,
      record: () => {
        this.change({ intent: { id, sent: ++sent } });
        return journal.flush();
      },
      withdraw: () => this.change({ intent: { id, sent: --sent } }),
    };
  }
}

/** Unique in a run, such as `each[2].confirm`. */
export const addressOf = (within: string[], name: string): string =>
  within.length === 0 ? name : `${within.join(".")}.${name}`;
