import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "./definition.ts";

/** The process's variables over those of the `.env` in `root`. */
export async function readEnvironment(root: string): Promise<Environment> {
  const file = join(root, ".env");
  if (!existsSync(file)) return { ...process.env };
  // Node 20's own parser loses a variable that follows a tab or a line of spaces.
  const { default: dotenv } = await import("dotenv");
  return { ...dotenv.parse(readFileSync(file)), ...process.env };
}
