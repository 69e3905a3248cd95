import type { Entry } from "../../../lib/engine/journal.ts";
import type { RunResult } from "../../../lib/engine/outcome.ts";
import type { Slot, Stored } from "../../../lib/engine/states.ts";

// All times are epoch milliseconds. Inputs, entries, results, slots and values may hold any character, NUL too.

/** A `waiting` run is due at `wakeAt`. So is a `running` one, whose lease ends then. The others have ended. */
export const RUN_STATUSES = [
  "running",
  "waiting",
  "ok",
  "partial",
  "declined",
  "failed",
  "cancelled",
  "skipped",
] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** The right to run a run. The first has `epoch` 1, and each further claim raises that, which voids the lease before it. */
export interface Lease {
  id: string;
  epoch: number;
}

export interface NewRun {
  id: string;
  workflow: string;
  /** What started it, such as `tool` or `/hooks/ticket`. */
  trigger: string;
  /** What the worker needs to start it, as JSON. */
  input: unknown;
  /** Many runs share one plan, so it is stored once under its hash. */
  plan: { id: string; text: string };
  /** A second run with the same one is a repeat, until the first is pruned. */
  delivery?: string;
  /** Only one live run has each of these keys. */
  exclusive: { key: string; onConflict: OnConflict }[];
}

/** The new run is recorded as `skipped`, the live one is cancelled, or nothing is stored. `judge` decides. */
export type OnConflict = "skip" | "replace" | "wait";

export type Admission =
  | { status: "added"; lease?: Lease; replaced: string[] }
  | { status: "repeat"; id: string }
  /** It is recorded as `skipped`, since the run `by` has one of its keys. */
  | { status: "skipped"; by: string }
  | { status: "busy" };

export interface RunSummary {
  id: string;
  workflow: string;
  trigger: string;
  status: RunStatus;
  createdAt: number;
  wakeAt?: number;
  endedAt?: number;
}

export interface StoredRun extends RunSummary, Lease {
  input: unknown;
  planId: string;
  /** How often it was retried by hand. */
  retries: number;
  result?: RunResult;
  /** By address, in the order in which they were first written. */
  entries: [string, Entry][];
}

/** They take effect together or not at all. Committing the same changes twice does no more than once. */
export interface Changes {
  entries?: [string, Entry][];
  /** An update is stored only if this run's `holder` has the slot's turn. */
  releases?: { slot: Slot; holder: string; update?: Stored }[];
  /** Gives up the lease: until `wakeAt`, or for good, which also frees the run's keys and turns. */
  leave?: { wakeAt: number } | { result: RunResult };
}

export type TurnAnswer = { status: "taken"; stored?: Stored } | { status: "busy" | "lost" };

export type Retry = "retried" | "not-failed" | { conflict: string };

/** Any number of processes may share one. Whatever a method changes is durable when it resolves. */
export interface Store {
  /** With `leased`, the caller runs it. Otherwise it is due at once. */
  add(run: NewRun, leased: boolean): Promise<Admission>;
  /**
   * Leases up to `limit` due runs, oldest first, and beyond that each due run that has a turn, since the caller's own
   * runs may be waiting for it. It writes nothing when none is due.
   */
  claim(limit: number): Promise<StoredRun[]>;
  /** Extends leases by `LEASE_MS`, and gives the ids of those that are void. */
  renew(leases: Lease[]): Promise<string[]>;
  /** Fenced: with a void lease it changes nothing, and gives `false`. */
  commit(lease: Lease, changes: Changes): Promise<boolean>;

  /** Fenced, and never waits. A holder that has the turn gets it again, and its value does not expire meanwhile. */
  takeTurn(lease: Lease, slot: Slot, holder: string): Promise<TurnAnswer>;
  readState(slot: Slot): Promise<Stored | undefined>;

  /** The time up to which a schedule has fired. It is raised to `time` first, and never falls. */
  mark(schedule: string, time?: number): Promise<number | undefined>;
  /** Until it is closed or its process dies, this store counts as served, for all who share it. */
  announce(): Promise<void>;
  isServed(): Promise<boolean>;

  plan(id: string): Promise<string | undefined>;
  /** Newest first. */
  list(filter: { status?: RunStatus; workflow?: string; limit: number }): Promise<RunSummary[]>;
  get(id: string): Promise<StoredRun | undefined>;
  /** Ends a live run as `cancelled`: its lease is void, and its keys and turns are free. `false` if it is not live. */
  cancel(id: string, result: RunResult): Promise<boolean>;
  /** Makes a failed or cancelled run due, without the entries at `forget`, unless a live run has one of its keys. */
  retry(id: string, forget: string[]): Promise<Retry>;
  /** Removes the runs that ended before then, the plans that no run has, and expired state. */
  prune(endedBefore: number): Promise<void>;
  close(): Promise<void>;
}

/** A crashed server's runs are due this long after its last renewal. */
export const LEASE_MS = 10_000;
