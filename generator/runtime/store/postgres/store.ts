import type { Store } from "../store.ts";
import { claimRuns } from "./claim.ts";
import { connect } from "./connect.ts";
import { Intake } from "./intake.ts";
import { commitChanges, readState, renewLeases, takeTurn } from "./leases.ts";
import { endRun, retryRun } from "./lives.ts";
import { isServed, Presence } from "./presence.ts";
import { prune } from "./prune.ts";
import { listRuns, readRuns } from "./rows.ts";

export const RAISE_MARK = `INSERT INTO gantry.marks VALUES ($1, $2)
  ON CONFLICT (schedule) DO UPDATE SET time = greatest(marks.time, excluded.time) RETURNING time`;

export async function openPostgresStore(url: string, project: string): Promise<Store> {
  const place = await connect(url, project);
  const { database, queue } = place;
  const intake = new Intake(place);
  const presence = new Presence(database);

  return {
    add: (run, leased) => intake.add(run, leased),
    claim: (limit) => database.transaction((query) => claimRuns(query, queue, limit)),
    renew: (leases) => renewLeases(database.query, leases),
    commit: (lease, changes) => commitChanges(place, lease, changes),

    takeTurn: (lease, slot, holder) => takeTurn(database.query, lease, slot, holder),
    readState: (slot) => readState(database.query, slot),

    async mark(schedule, time) {
      const [mark] = await (time === undefined
        ? database.query<{ time: number }>("SELECT time FROM gantry.marks WHERE schedule = $1", schedule)
        : database.query<{ time: number }>(RAISE_MARK, schedule, time));
      return mark?.time;
    },
    announce: () => presence.announce(),
    isServed: () => isServed(database.query),

    plan: async (id) =>
      (await database.query<{ text: string }>("SELECT text FROM gantry.plans WHERE id = $1", id))[0]?.text,
    list: (filter) => listRuns(database.query, filter),
    get: async (id) => (await readRuns(database.query, [id]))[0],
    cancel: (id, result) => database.transaction((query) => endRun(query, queue, id, "cancelled", result)),
    retry: (id, forget) => database.transaction((query) => retryRun(query, queue, id, forget)),
    prune: (endedBefore) => prune(database, endedBefore),
    async close() {
      await Promise.all([presence.close(), intake.idle]);
      await database.close();
    },
  };
}
