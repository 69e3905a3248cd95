import type { RunRow } from "../../rows.ts";
import type { Query } from "../database.ts";
import type { Queue } from "../queue.ts";
import { entryRowOf } from "../rows.ts";
import { indexKeyOf } from "../schema.ts";
import { RAISE_MARK } from "../store.ts";
import type { Source } from "./source.ts";

export interface Counts {
  runs: number;
  live: number;
  values: number;
  schedules: number;
  /** Live runs, singleton keys, turns and values that were left out, since PostgreSQL has one of the same name. */
  clashes: number;
}

const RUN_COLUMNS =
  "id, workflow, trigger, status, epoch, retries, created_at, wake_at, ended_at, plan, delivery, keys, result, input";

/** Inside one transaction. It changes nothing that PostgreSQL has already, but that a schedule's mark may rise. */
export async function copyStore(source: Source, query: Query, queue: Queue): Promise<Counts> {
  const counts: Counts = { runs: 0, live: 0, values: 0, schedules: 0, clashes: 0 };

  async function insert<Row>(table: string, columns: string, rows: object[], returning = "1"): Promise<Row[]> {
    const sql = `INSERT INTO gantry.${table} (${columns})
      SELECT ${columns} FROM json_populate_recordset(NULL::gantry.${table}, $1) ON CONFLICT DO NOTHING RETURNING ${returning}`;
    return rows.length === 0 ? [] : query<Row>(sql, JSON.stringify(rows));
  }

  async function insertNew(table: string, columns: string, rows: object[]): Promise<number> {
    const { length } = await insert(table, columns, rows);
    counts.clashes += rows.length - length;
    return length;
  }

  async function copyRuns(page: RunRow[]): Promise<void> {
    // No server has the running ones any more.
    const rows = page.map((run) =>
      run.status === "running" ? { ...run, status: "waiting", wake_at: run.created_at } : run,
    );
    const added = await insert<Pick<RunRow, "id" | "wake_at">>("runs", RUN_COLUMNS, rows, "id, wake_at");
    const alarms = added.flatMap(({ id, wake_at }) => (wake_at === null ? [] : { id, at: wake_at }));
    await queue.add(query, alarms);
    counts.runs += added.length;
    counts.live += alarms.length;
    counts.clashes += rows.filter(({ wake_at }) => wake_at !== null).length - alarms.length;

    const ids = JSON.stringify(added.map(({ id }) => id));
    const ofRuns = <Row>(table: string, order: string): Row[] =>
      source.database.rows(
        `SELECT * FROM ${table} WHERE run IN (SELECT value FROM json_each(?)) ORDER BY ${order}`,
        ids,
      );
    const entries = ofRuns<{ run: string; address: string; entry: string }>("entries", "rowid").map(
      ({ run, address, entry }) => ({ run, ...entryRowOf([address, JSON.parse(entry)]) }),
    );
    await insert("entries", "run, address, pair", entries);
    await insertNew("keys", "key, run", ofRuns("keys", "key"));
    await insertNew("turns", "slot, run, holder", ofRuns<SlotRow>("turns", "slot").map(withIndexKey));
  }

  for (const page of source.pages<object>("plans")) await insert("plans", "id, text", page);
  for (const page of source.pages<RunRow>("runs")) await copyRuns(page);
  for (const page of source.pages<SlotRow>("states"))
    counts.values += await insertNew("states", "slot, value, expires_at", page.map(withIndexKey));
  for (const { schedule, time } of source.database.rows<{ schedule: string; time: number }>("SELECT * FROM marks"))
    counts.schedules += (await query(RAISE_MARK, schedule, time)).length;
  return counts;
}

interface SlotRow {
  slot: string;
}

const withIndexKey = (row: SlotRow): SlotRow => ({ ...row, slot: indexKeyOf(row.slot) });
