// What the holder of a lease does. Each function that changes something is called inside a write.
import { idOf, type Slot, type Stored } from "../../../../lib/engine/states.ts";
import { type Changes, LEASE_MS, type Lease, type StoredRun, type TurnAnswer } from "../store.ts";
import type { Database } from "./database.ts";
import { endRun } from "./lives.ts";
import { readRun } from "./rows.ts";

const HELD = "id = ? AND epoch = ? AND status = 'running'";

export function dueRuns(database: Database, limit: number): string[] {
  const now = Date.now();
  const due = [
    ...database.rows<Lease>("SELECT id FROM turns CROSS JOIN runs ON id = run WHERE wake_at <= ?", now),
    ...database.rows<Lease>("SELECT id FROM runs WHERE wake_at <= ? ORDER BY wake_at, rowid LIMIT ?", now, limit),
  ];
  return [...new Set(due.map(({ id }) => id))];
}

export function claimRuns(database: Database, limit: number): StoredRun[] {
  const sql = "UPDATE runs SET status = 'running', epoch = epoch + 1, wake_at = ? WHERE id = ?";
  return dueRuns(database, limit).flatMap((id) => {
    database.run(sql, Date.now() + LEASE_MS, id);
    return readRun(database, id) ?? [];
  });
}

export function renewLease(database: Database, { id, epoch }: Lease): boolean {
  return database.run(`UPDATE runs SET wake_at = ? WHERE ${HELD}`, Date.now() + LEASE_MS, id, epoch) > 0;
}

export function commitChanges(database: Database, lease: Lease, { entries, releases, leave }: Changes): boolean {
  if (!isHeld(database, lease)) return false;
  const { id } = lease;
  const upsert = "INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET entry = excluded.entry";
  for (const [address, entry] of entries ?? []) database.run(upsert, id, address, JSON.stringify(entry));
  for (const { slot, holder, update } of releases ?? []) {
    const had = database.run("DELETE FROM turns WHERE slot = ? AND run = ? AND holder = ?", idOf(slot), id, holder);
    if (had && update)
      database.run("REPLACE INTO states VALUES (?, ?, ?)", idOf(slot), JSON.stringify(update.value), update.expiresAt);
  }
  if (leave && "result" in leave) endRun(database, id, leave.result.status, leave.result);
  else if (leave) database.run("UPDATE runs SET status = 'waiting', wake_at = ? WHERE id = ?", leave.wakeAt, id);
  return true;
}

export function takeTurn(database: Database, lease: Lease, slot: Slot, holder: string): TurnAnswer {
  if (!isHeld(database, lease)) return { status: "lost" };
  const id = idOf(slot);
  const [turn] = database.rows<{ run: string; holder: string }>("SELECT run, holder FROM turns WHERE slot = ?", id);
  if (turn && (turn.run !== lease.id || turn.holder !== holder)) return { status: "busy" };
  if (!turn) {
    database.run("INSERT INTO turns VALUES (?, ?, ?)", id, lease.id, holder);
    database.run("DELETE FROM states WHERE slot = ? AND expires_at <= ?", id, Date.now());
  }
  return { status: "taken", stored: readState(database, slot, 0) };
}

/** Nothing if it had expired by `time`. */
export function readState(database: Database, slot: Slot, time: number): Stored | undefined {
  const sql = "SELECT value FROM states WHERE slot = ? AND (expires_at IS NULL OR expires_at > ?)";
  const [row] = database.rows<{ value: string }>(sql, idOf(slot), time);
  return row && { value: JSON.parse(row.value) };
}

function isHeld(database: Database, { id, epoch }: Lease): boolean {
  return database.rows(`SELECT 1 FROM runs WHERE ${HELD}`, id, epoch).length > 0;
}
