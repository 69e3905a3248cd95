import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** The token that `serve` made on an earlier start, or a new one, kept where only this user can read it. */
export function keptToken(): string {
  const folder = join(process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), ".config"), "gantry");
  const file = join(folder, "token");
  const kept = existsSync(file) && readFileSync(file, "utf8").trim();
  if (kept) return kept;

  const token = randomBytes(24).toString("base64url");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, `${token}\n`, { mode: 0o600 });
  } catch {
    console.error(`Cannot write ${file}, so the token lasts for this start only. Set GANTRY_TOKEN to keep one.`);
  }
  return token;
}
