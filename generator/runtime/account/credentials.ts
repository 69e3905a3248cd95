import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { normalBaseUrl } from "../../../lib/rocketchat/base-url.ts";
import type { Credentials } from "../../../lib/rocketchat/client.ts";
import type { Environment } from "../definition.ts";

const VARIABLES = ["ROCKETCHAT_BASE_URL", "ROCKETCHAT_AUTH_TOKEN", "ROCKETCHAT_USER_ID"] as const;

export interface Stored extends Credentials {
  /** The token is that of a session which `login` opened, and not one that the user made. */
  isSession?: boolean;
}

export function credentialsFile(root: string): string {
  return join(root, ".credentials.json");
}

export function readStored(root: string): Stored | undefined {
  const file = credentialsFile(root);
  try {
    const { baseUrl, authToken, userId, isSession } = JSON.parse(readFileSync(file, "utf8"));
    if ([baseUrl, authToken, userId].every((value) => typeof value === "string")) {
      return { baseUrl, authToken, userId, isSession };
    }
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "ENOENT") return undefined;
  }
  // The parser's own message would quote the file.
  throw new Error(`The stored credentials in ${file} cannot be read. Run \`npm run login\` again.`);
}

/** A new file takes the old one's place, so it is private from its first byte and a server never reads half of it. */
export function store(root: string, credentials: Stored): void {
  const draft = `${credentialsFile(root)}.${process.pid}`;
  try {
    writeFileSync(draft, `${JSON.stringify(credentials, null, 2)}\n`, { mode: 0o600, flag: "wx" });
    renameSync(draft, credentialsFile(root));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** An empty variable, as in a copied `.env.example`, is not set. */
export function credentialsIn(env: Environment): Partial<Credentials> {
  const [baseUrl, authToken, userId] = VARIABLES.map((name) => env[name]?.trim() || undefined);
  return { baseUrl, authToken, userId };
}

/** Those of the environment, else the stored ones. The two are never mixed, so no token goes to another workspace. */
export function findCredentials(root: string, env: Environment): Credentials {
  const { baseUrl, authToken, userId } = credentialsIn(env);
  if (baseUrl && authToken && userId) return { baseUrl, authToken, userId };

  const stored = authToken ? undefined : readStored(root);
  const isElsewhere = baseUrl !== undefined && normalBaseUrl(baseUrl) !== stored?.baseUrl;
  const isAnotherUser = userId !== undefined && userId !== stored?.userId;
  if (stored && !isElsewhere && !isAnotherUser) return stored;

  const missing = new Intl.ListFormat("en").format(VARIABLES.filter((name) => !env[name]?.trim()));
  const unused = stored
    ? ` The stored login is for another ${isElsewhere ? "workspace" : "user"}, so it is not used.`
    : "";
  const instead = authToken ? "remove ROCKETCHAT_AUTH_TOKEN and run" : "run";
  throw new Error(
    `This server has no Rocket.Chat credentials. Set ${missing}, or ${instead} \`npm run login\` in ${root}.${unused}`,
  );
}
