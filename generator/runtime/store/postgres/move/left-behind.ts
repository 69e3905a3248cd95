import { messageOf } from "../../../log.ts";
import { Database } from "../../sqlite/database.ts";

const WORTH_MOVING = `SELECT 1 FROM pragma_application_id WHERE application_id >= 0 AND (
  EXISTS (SELECT 1 FROM runs WHERE ended_at IS NULL) OR EXISTS (SELECT 1 FROM states WHERE coalesce(expires_at > ?, 1))
)`;

/** A server that went over to PostgreSQL unnoticed would never end the runs in `file`, and begin each state anew. */
export function assertNothingLeft(file: string): void {
  const cause = objectionTo(file);
  if (cause)
    throw new Error(
      `DATABASE_URL is set, but the embedded store ${file} ${cause}. Run \`npm run move-store\`, or set DATA_DIR to another folder to leave that store behind.`,
    );
}

function objectionTo(file: string): string | undefined {
  let database: Database | undefined;
  try {
    database = new Database(file);
    return database.rows(WORTH_MOVING, Date.now()).length > 0 ? "still has unfinished runs or state" : undefined;
  } catch (error) {
    return `cannot be read: ${messageOf(error)}`;
  } finally {
    database?.close();
  }
}
