import { getSystemErrorMap } from "node:util";
import { UnreadableProject } from "../../lib/project/parse.ts";

/** Why a file could not be read, with the system's own reason after `lead`. Any other error is thrown again. */
export function asUnreadable(error: unknown, lead: string): UnreadableProject {
  if (error instanceof UnreadableProject) return error;
  const cause = error instanceof Error && "errno" in error && getSystemErrorMap().get(Number(error.errno))?.[1];
  if (!cause) throw error;
  return new UnreadableProject(`${lead}: ${cause}.`);
}
