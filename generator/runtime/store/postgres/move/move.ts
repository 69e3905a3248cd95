import { existsSync } from "node:fs";
import { connect, type Place } from "../connect.ts";
import { LOCK_CLASS, PLANS_LOCK } from "../locks.ts";
import { isServed } from "../presence.ts";
import { type Counts, copyStore } from "./copy.ts";
import { Source } from "./source.ts";

export interface Move {
  file: string;
  url: string;
  project: string;
  /** Where both stores have something of one name, PostgreSQL's stays. Without it, the move is refused. */
  keepExisting?: boolean;
}

/** Moves all or nothing, and may be repeated wherever it was interrupted. It gives nothing if it was done before. */
export async function moveStore({ file, url, project, keepExisting = false }: Move): Promise<Counts | undefined> {
  if (!existsSync(file)) throw new Error(`There is no embedded store at ${file}. DATA_DIR names its folder.`);
  const source = new Source(file);
  try {
    if (source.isMoved) return undefined;
    const place = await connect(url, project);
    const counts = await copyOnce(source, place, keepExisting).finally(() => place.database.close());
    source.mark("ended");
    return counts;
  } finally {
    source.close();
  }
}

function copyOnce(source: Source, { database, queue }: Place, keepExisting: boolean): Promise<Counts | undefined> {
  return database.transaction(async (query) => {
    const begun = await query(
      "INSERT INTO gantry.moves VALUES ($1) ON CONFLICT DO NOTHING RETURNING id",
      source.moveId,
    );
    if (begun.length === 0) return undefined;
    // No run is added meanwhile, so none starts from a default in place of a value that is on its way.
    await query("SELECT pg_advisory_xact_lock($1, $2)", LOCK_CLASS, PLANS_LOCK);
    if (await isServed(query))
      throw new Error("Nothing was moved, since an --http server uses DATABASE_URL. Stop it until the move is done.");
    const counts = await copyStore(source, query, queue);
    if (counts.clashes > 0 && !keepExisting)
      throw new Error(
        `Nothing was moved, since PostgreSQL already has ${counts.clashes} of the same state keys, singleton keys or unfinished deliveries. Use an empty database, or add --keep-existing to keep PostgreSQL's and move the rest.`,
      );
    source.mark("begun");
    return counts;
  });
}
