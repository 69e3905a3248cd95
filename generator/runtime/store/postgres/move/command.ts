// `npm run move-store`.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readEnvironment } from "../../../environment.ts";
import { log, messageOf } from "../../../log.ts";
import { dataFolderOf, STORE_FILE } from "../../variables.ts";
import { moveStore } from "./move.ts";

const USAGE = `npm run move-store                     Moves the embedded store in DATA_DIR into DATABASE_URL
npm run move-store -- --keep-existing  Where both have a state key, a singleton key or a delivery, keeps PostgreSQL's`;

const OPTIONS = { "keep-existing": { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

/** Sets the exit code: 1 for a failure, 2 for bad usage. */
export async function runMoveCommand(root: string, project: string): Promise<void> {
  let isUnderstood = false;
  try {
    const { values } = parseArgs({ options: OPTIONS });
    isUnderstood = true;
    console.log(values.help ? USAGE : await move(root, project, values["keep-existing"]));
  } catch (error) {
    log(isUnderstood ? messageOf(error) : `${messageOf(error)}\n\n${USAGE}`);
    process.exitCode = isUnderstood ? 1 : 2;
  }
}

async function move(root: string, project: string, keepExisting?: boolean): Promise<string> {
  const env = await readEnvironment(root);
  if (!env.DATABASE_URL) throw new Error("Set DATABASE_URL to the database that the store is to be moved into.");
  const file = join(dataFolderOf(root, env), STORE_FILE);
  const counts = await moveStore({ file, url: env.DATABASE_URL, project, keepExisting });
  if (!counts) return `${file} has been moved already. Nothing was changed.`;
  const { runs, live, values, schedules, clashes } = counts;
  return [
    `Moved ${file} into PostgreSQL.`,
    `Runs: ${runs}, of which ${live} will go on. State values: ${values}. Schedules: ${schedules}.`,
    ...(clashes > 0 ? [`Left out, since PostgreSQL has its own: ${clashes}.`] : []),
    "Start the servers with DATABASE_URL. No server opens the file any more, and you may delete it.",
  ].join("\n");
}
