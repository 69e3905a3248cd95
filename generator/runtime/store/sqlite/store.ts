import { join } from "node:path";
import type { Store } from "../store.ts";
import { STORE_FILE } from "../variables.ts";
import { openFile } from "./file.ts";
import { claimRuns, commitChanges, dueRuns, readState, renewLease, takeTurn } from "./leases.ts";
import { addRun, endRun, pruneRuns, retryRun } from "./lives.ts";
import { Presence } from "./presence.ts";
import { listRuns, readRun } from "./rows.ts";

/** The driver blocks the process, so a large prune goes in pieces. */
const PRUNED_AT_ONCE = 200;

export async function openSqliteStore(folder: string): Promise<Store> {
  const database = await openFile(join(folder, STORE_FILE));
  const presence = new Presence(join(folder, "served.lock"));
  const markOf = (schedule: string): number | undefined =>
    database.rows<{ time: number }>("SELECT time FROM marks WHERE schedule = ?", schedule)[0]?.time;

  return {
    add: (run, leased) => database.write(() => addRun(database, run, leased)),
    claim: async (limit) =>
      dueRuns(database, Math.min(limit, 1)).length === 0 ? [] : database.write(() => claimRuns(database, limit)),
    renew: (leases) => database.write(() => leases.filter((lease) => !renewLease(database, lease)).map(({ id }) => id)),
    commit: (lease, changes) => database.write(() => commitChanges(database, lease, changes)),

    takeTurn: (lease, slot, holder) => database.write(() => takeTurn(database, lease, slot, holder)),
    readState: async (slot) => readState(database, slot, Date.now()),

    async mark(schedule, time) {
      const sql = "INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)";
      if (time !== undefined) await database.write(() => database.run(sql, schedule, time));
      return markOf(schedule);
    },
    announce: () => database.write(() => presence.announce()),
    isServed: () => database.write(() => presence.isServed()),

    plan: async (id) => database.rows<{ text: string }>("SELECT text FROM plans WHERE id = ?", id)[0]?.text,
    list: async (filter) => listRuns(database, filter),
    get: async (id) => readRun(database, id),
    cancel: (id, result) => database.write(() => endRun(database, id, "cancelled", result)),
    retry: (id, forget) => database.write(() => retryRun(database, id, forget)),
    async prune(endedBefore) {
      while ((await database.write(() => pruneRuns(database, endedBefore, PRUNED_AT_ONCE))) > 0);
      await database.write(() => {
        database.run("DELETE FROM plans WHERE id NOT IN (SELECT plan FROM runs)");
        database.run("DELETE FROM states WHERE expires_at <= ? AND slot NOT IN (SELECT slot FROM turns)", Date.now());
      });
    },
    async close() {
      database.close();
      presence.close();
    },
  };
}
