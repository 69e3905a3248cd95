// What the holder of a lease does. Each change locks the run's row first, which is what fences it.
import { idOf, type Slot, type Stored } from "../../../../lib/engine/states.ts";
import { type Changes, LEASE_MS, type Lease, type TurnAnswer } from "../store.ts";
import type { Place } from "./connect.ts";
import { NOW, type Query } from "./database.ts";
import { endRun } from "./lives.ts";
import { entryRowOf } from "./rows.ts";
import { indexKeyOf } from "./schema.ts";

const HELD = "held AS (SELECT id FROM gantry.runs WHERE id = $1 AND epoch = $2 AND status = 'running' FOR UPDATE)";

const RECORD = `
  WITH ${HELD}, noted AS (
    INSERT INTO gantry.entries (run, address, pair)
    SELECT id, address, pair FROM held, json_to_recordset($3) AS given (address text, pair text)
    ON CONFLICT (run, address) DO UPDATE SET pair = excluded.pair
  ), released AS (
    DELETE FROM gantry.turns
    USING held, json_to_recordset($4) AS given (slot text, holder text, value text, expires_at float8)
    WHERE turns.slot = given.slot AND run = id AND turns.holder = given.holder
    RETURNING given.slot, value, expires_at
  ), updated AS (
    INSERT INTO gantry.states SELECT * FROM released WHERE value IS NOT NULL
    ON CONFLICT (slot) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at
  )
  TABLE held`;

const TAKE_TURN = `
  WITH ${HELD}, taken AS (
    INSERT INTO gantry.turns SELECT $3, id, $4 FROM held ON CONFLICT DO NOTHING RETURNING slot
  ), expired AS (
    DELETE FROM gantry.states WHERE slot = (TABLE taken) AND expires_at <= ${NOW}
  )
  TABLE held`;

const slotKeyOf = (slot: Slot): string => indexKeyOf(idOf(slot));

export async function renewLeases(query: Query, leases: Lease[]): Promise<string[]> {
  // In the order in which new runs end those that they replace.
  const sql = `UPDATE gantry.runs SET wake_at = ${NOW} + ${LEASE_MS} WHERE id = ANY (ARRAY(
    SELECT id FROM gantry.runs JOIN unnest($1::text[], $2::integer[]) AS given (id, epoch) USING (id, epoch)
    WHERE status = 'running' ORDER BY id COLLATE "C" FOR UPDATE OF runs
  )) RETURNING id`;
  const ids = leases.map(({ id }) => id);
  const epochs = leases.map(({ epoch }) => epoch);
  const renewed = new Set((await query<Lease>(sql, ids, epochs)).map(({ id }) => id));
  return ids.filter((id) => !renewed.has(id));
}

export function commitChanges({ database, queue }: Place, lease: Lease, changes: Changes): Promise<boolean> {
  const { id } = lease;
  const { leave } = changes;
  if (!leave) return record(database.query, lease, changes);
  return database.transaction(async (query) => {
    if (!(await record(query, lease, changes))) return "wakeAt" in leave && isParked(query, lease, leave.wakeAt);
    if ("result" in leave) return endRun(query, queue, id, leave.result.status, leave.result);
    await query("UPDATE gantry.runs SET status = 'waiting', wake_at = $2 WHERE id = $1", id, leave.wakeAt);
    await queue.replace(query, { id, at: leave.wakeAt });
    return true;
  });
}

/** By an earlier try whose reply was lost. A caller would otherwise hear that a run has failed which in fact goes on. */
async function isParked(query: Query, { id, epoch }: Lease, wakeAt: number): Promise<boolean> {
  const sql = "SELECT FROM gantry.runs WHERE id = $1 AND epoch = $2 AND status = 'waiting' AND wake_at = $3";
  return (await query(sql, id, epoch, wakeAt)).length > 0;
}

async function record(query: Query, { id, epoch }: Lease, { entries, releases = [] }: Changes): Promise<boolean> {
  const noted = [...new Map(entries)].map(entryRowOf);
  const released = releases.map(({ slot, holder, update }) => ({
    slot: slotKeyOf(slot),
    holder,
    value: update && JSON.stringify(update.value),
    expires_at: update?.expiresAt,
  }));
  return (await query(RECORD, id, epoch, JSON.stringify(noted), JSON.stringify(released))).length > 0;
}

export async function takeTurn(query: Query, { id, epoch }: Lease, slot: Slot, holder: string): Promise<TurnAnswer> {
  const key = slotKeyOf(slot);
  if ((await query(TAKE_TURN, id, epoch, key, holder)).length === 0) return { status: "lost" };
  // A statement of its own, since the one before sees the value from before any turn that ended while it ran.
  const sql = `SELECT value FROM gantry.turns LEFT JOIN gantry.states USING (slot)
    WHERE slot = $1 AND run = $2 AND holder = $3`;
  const [turn] = await query<ValueRow>(sql, key, id, holder);
  return turn ? { status: "taken", stored: storedOf(turn) } : { status: "busy" };
}

export async function readState(query: Query, slot: Slot): Promise<Stored | undefined> {
  const sql = `SELECT value FROM gantry.states WHERE slot = $1 AND (expires_at IS NULL OR expires_at > ${NOW})`;
  const [row] = await query<ValueRow>(sql, slotKeyOf(slot));
  return row && storedOf(row);
}

interface ValueRow {
  value: string | null;
}

const storedOf = ({ value }: ValueRow): Stored | undefined =>
  value === null ? undefined : { value: JSON.parse(value) };
