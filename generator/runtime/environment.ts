import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "./definition.ts";

/** The process's variables over those of the `.env` in `root`. An empty one is not set, and so hides no other. */
export function readEnvironment(root: string): Environment {
  const variables = [...Object.entries(readFile(join(root, ".env"))), ...Object.entries(process.env)];
  return Object.fromEntries(variables.filter(([, value]) => value));
}

function readFile(file: string): Environment {
  // Python's users give a folder that name.
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? true) return {};
  return parseEnv(new TextDecoder().decode(readFileSync(file)));
}
