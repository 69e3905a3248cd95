import { LEASE_MS, type StoredRun } from "../store.ts";
import { NOW, type Query } from "./database.ts";
import type { Queue } from "./queue.ts";
import { readRuns } from "./rows.ts";

/** No lease could be renewed while the database was down, so their holders get the time to come back first. */
const GRACE_END = `floor(extract(epoch FROM pg_postmaster_start_time()) * 1000)::float8 + ${LEASE_MS / 2}`;

/**
 * Leases those that are due, of the runs in $1 and of those that have a turn. It tells when to look at each again. It
 * waits for no run's row, since whoever has that may be waiting for the job that this transaction has taken.
 */
const LEASE = `
  WITH wanted AS (
    SELECT unnest($1::text[]) AS id
    UNION SELECT run FROM gantry.turns WHERE (SELECT wake_at FROM gantry.runs WHERE id = run) <= ${NOW}
  ), locked AS (
    SELECT id, status, CASE status WHEN 'running' THEN greatest(wake_at, ${GRACE_END}) ELSE wake_at END AS due_at
    FROM gantry.runs WHERE id = ANY (ARRAY(TABLE wanted)) FOR UPDATE SKIP LOCKED
  ), leased AS (
    UPDATE gantry.runs SET status = 'running', epoch = epoch + 1, wake_at = ${NOW} + ${LEASE_MS}
    WHERE id = ANY (ARRAY(SELECT id FROM locked WHERE due_at <= ${NOW})) RETURNING id, wake_at
  )
  SELECT id, coalesce(leased.wake_at, due_at) AS at, leased.id IS NOT NULL AS "isLeased",
    leased.id IS NOT NULL OR coalesce(locked.status, runs.status) = 'running' AS "isLease"
  FROM gantry.runs LEFT JOIN locked USING (id) LEFT JOIN leased USING (id)
  WHERE id = ANY (ARRAY(TABLE wanted)) AND (locked.id IS NULL OR due_at IS NOT NULL)`;

interface Seen {
  id: string;
  /** Absent if another transaction has its row. */
  at: number | null;
  isLeased: boolean;
  isLease: boolean;
}

export async function claimRuns(query: Query, queue: Queue, limit: number): Promise<StoredRun[]> {
  const claimed: string[] = [];
  for (let room = limit; ;) {
    const woken = new Set(room > 0 ? await queue.take(query, room) : []);
    const seen = await query<Seen>(LEASE, [...woken]);
    // A run that was leased for its turn keeps the job that it has.
    const alarms = seen.filter(({ id }) => woken.has(id));
    await queue.add(
      query,
      alarms.map(({ id, at, isLease }) => ({ id, at: at ?? undefined, isLease })),
    );
    claimed.push(...seen.filter(({ isLeased }) => isLeased).map(({ id }) => id));
    const isDrained = woken.size < room;
    // The job of a lease that was renewed meanwhile takes no place.
    room -= alarms.filter(({ isLeased }) => isLeased).length;
    if (isDrained || room <= 0) return readRuns(query, claimed);
  }
}
