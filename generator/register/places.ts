import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Client } from "../../lib/clients/clients.ts";

/** The client's file. One that belongs to a workspace lies in the working folder, where the client itself puts it. */
export function fileOf({ id, file }: Client): string {
  const { env } = process;
  if (id === "gemini-cli") return join(env.GEMINI_CLI_HOME || homedir(), ".gemini/settings.json");
  if (id === "codex") return join(env.CODEX_HOME || join(homedir(), ".codex"), "config.toml");
  if (id === "claude-desktop") return join(applicationData(), "Claude", file);
  return resolve(file);
}

function applicationData(): string {
  const { env, platform } = process;
  if (platform === "darwin") return join(homedir(), "Library/Application Support");
  if (platform === "win32") return env.APPDATA || join(homedir(), "AppData/Roaming");
  return env.XDG_CONFIG_HOME || join(homedir(), ".config");
}
