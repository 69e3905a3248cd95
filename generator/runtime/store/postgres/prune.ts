import { type Database, NOW } from "./database.ts";
import { LOCK_CLASS, PLANS_LOCK } from "./locks.ts";

/** Every server prunes, so each leaves alone what another has. */
const RUNS = `
  WITH pruned AS (
    DELETE FROM gantry.runs
    WHERE id = ANY (ARRAY(SELECT id FROM gantry.runs WHERE ended_at < $1 LIMIT 500 FOR UPDATE SKIP LOCKED)) RETURNING id
  ), forgotten AS (
    DELETE FROM gantry.entries WHERE run = ANY (ARRAY(TABLE pruned))
  )
  SELECT FROM pruned LIMIT 1`;

const STATES = `
  DELETE FROM gantry.states WHERE slot IN (
    SELECT slot FROM gantry.states
    WHERE expires_at <= ${NOW} AND slot NOT IN (SELECT slot FROM gantry.turns) FOR UPDATE SKIP LOCKED
  )`;

const UNUSED_PLANS = "gantry.plans WHERE NOT EXISTS (SELECT FROM gantry.runs WHERE plan = plans.id)";

export async function prune(database: Database, endedBefore: number): Promise<void> {
  while ((await database.query(RUNS, endedBefore)).length > 0);
  await database.query(STATES);
  // The lock holds up new runs, and is seldom needed.
  if ((await database.query(`SELECT FROM ${UNUSED_PLANS}`)).length === 0) return;
  await database.transaction(async (query) => {
    await query("SELECT pg_advisory_xact_lock($1, $2)", LOCK_CLASS, PLANS_LOCK);
    await query(`DELETE FROM ${UNUSED_PLANS}`);
  });
}
