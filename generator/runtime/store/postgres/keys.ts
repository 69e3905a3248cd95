// The keys that only one live run may have. Each function is called inside a transaction.
import type { Query } from "./database.ts";
import { LOCK_CLASS, PLANS_LOCK } from "./locks.ts";

/** Transactions that want one key or delivery take turns. All lock in one order, so no two wait for each other. */
export async function lockNames(query: Query, names: string[]): Promise<void> {
  const sql = `SELECT pg_advisory_xact_lock_shared($1, $2), count(pg_advisory_xact_lock(hash))
    FROM (SELECT hashtextextended(name, 0) AS hash FROM unnest($3::text[]) AS name ORDER BY hash) AS hashes`;
  await query(sql, LOCK_CLASS, PLANS_LOCK, names);
}

interface Holding {
  key: string;
  run: string;
}

export async function holdersOf(query: Query, keys: string[]): Promise<Map<string, string>> {
  if (keys.length === 0) return new Map();
  const rows = await query<Holding>("SELECT * FROM gantry.keys WHERE key = ANY ($1)", keys);
  return new Map(rows.map(({ key, run }) => [key, run]));
}

export async function holdKeys(query: Query, holdings: Holding[]): Promise<void> {
  const sql = "INSERT INTO gantry.keys SELECT * FROM json_populate_recordset(NULL::gantry.keys, $1)";
  if (holdings.length > 0) await query(sql, JSON.stringify(holdings));
}
