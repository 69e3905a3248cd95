import type { Entry } from "../../../lib/engine/journal.ts";
import type { Round, Run, RunResult } from "../../../lib/engine/outcome.ts";
import type { Parking, Ports } from "../../../lib/engine/ports.ts";
import { type RunOptions, startRun } from "../../../lib/engine/run.ts";
import type { OpenWorkspace } from "../definition.ts";
import type { Lease, Store } from "../store/store.ts";
import type { Job } from "./job.ts";
import { StoredJournal } from "./stored-journal.ts";
import type { Turns } from "./turns.ts";

const LOST = "The run was cancelled, replaced by a newer one, or taken up by another server.";

export interface Setting {
  store: Store;
  turns: Turns;
  openWorkspace: OpenWorkspace;
}

export interface Order {
  job: Job;
  args: unknown;
  ports: Ports;
  /** Absent when `options.admit` stores the run. */
  lease?: Lease;
  entries?: [string, Entry][];
  parking?: Omit<Parking, "wakeAt">;
  options?: RunOptions;
  /** Awaited before the end is stored, so that a crash in between does it again. */
  beforeEnd?(result: RunResult): Promise<void>;
}

/** A stored run while this process has it. Its result comes only once that is in the store. */
export class Execution implements Run {
  readonly id: string;
  /** A caller started it, and so it takes no place from the runs that wait in the store. */
  readonly isWatched: boolean;
  readonly journal: StoredJournal;
  readonly result: Promise<RunResult>;
  readonly #run: Run;
  #wakeAt: number | undefined;
  #lossReason: string | undefined;

  constructor({ store, turns, openWorkspace }: Setting, order: Order) {
    const { job, args, parking, options } = order;
    const { plan, routes } = job.kept;
    this.id = job.id;
    this.isWatched = order.lease === undefined;
    this.journal = new StoredJournal(store, order.entries ?? [], (reason) => this.lose(reason));
    this.journal.isHurried = this.isWatched;
    this.journal.lease = order.lease;
    const wakeAt = (time: number): void => {
      this.#wakeAt = time;
    };
    const ports: Ports = {
      ...order.ports,
      openWorkspace: (signal, memory) => openWorkspace(signal, { ...memory, routes }),
      journal: this.journal,
      states: turns.statesFor(this.journal),
      parking: parking && { ...parking, wakeAt },
    };
    this.#run = startRun(plan, job.workflow.name, args, ports, options);
    this.result = this.#run.result.then((result) => this.#store(result, order));
  }

  async next(): Promise<Round | RunResult> {
    const next = await this.#run.next();
    return next.status === "needs_input" ? next : this.result;
  }

  answer(answers: Record<string, unknown>): void {
    this.#run.answer(answers);
  }

  cancel(reason?: string): void {
    this.#run.cancel(reason);
  }

  suspend(): void {
    this.journal.isHurried = true;
    this.#run.suspend();
  }

  /** The store takes nothing more from it. */
  lose(reason = LOST): void {
    this.#lossReason ??= reason;
    this.cancel(reason);
  }

  get isLost(): boolean {
    return this.#lossReason !== undefined;
  }

  async #store(result: RunResult, { beforeEnd }: Order): Promise<RunResult> {
    const { journal } = this;
    if (result.status === "waiting") {
      const isKept = journal.lease && (await journal.leave({ wakeAt: this.#wakeAt ?? Date.now() }));
      if (isKept) return { status: "waiting", runId: this.id, resumeAt: result.resumeAt };
      return { status: "failed", errors: [{ message: this.#lossReason ?? "The server is stopping." }] };
    }
    if (!journal.lease || this.isLost) return result;
    if (result.status !== "ok" && beforeEnd) {
      // A run that was cancelled elsewhere learns of it here, and so raises no alarm.
      const isHeld = await journal.commit();
      if (!isHeld || !(await journal.persist(() => beforeEnd(result).then(() => true)))) return result;
    }
    await journal.leave({ result });
    return result;
  }
}
