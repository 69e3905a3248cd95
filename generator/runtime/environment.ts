import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "./definition.ts";

/** The process's variables over those of the `.env` in `root`. An empty one is not set, and so hides no other. */
export async function readEnvironment(root: string): Promise<Environment> {
  const variables = [...Object.entries(await readFile(join(root, ".env"))), ...Object.entries(process.env)];
  return Object.fromEntries(variables.filter(([, value]) => value));
}

async function readFile(file: string): Promise<Environment> {
  // Python's users give a folder that name.
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? true) return {};
  // Node's own parser loses the variable after a line that ends in "= ".
  const { default: dotenv } = await import("dotenv");
  return dotenv.parse(readFileSync(file));
}
