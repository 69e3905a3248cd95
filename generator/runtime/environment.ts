import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment } from "./definition.ts";

/** The process's variables over those of the `.env` in `root`. */
export function readEnvironment(root: string): Environment {
  const file = join(root, ".env");
  const stored = existsSync(file) ? parseEnv(new TextDecoder().decode(readFileSync(file))) : {};
  return { ...stored, ...process.env };
}
