import { existsSync, rmSync } from "node:fs";
import { OWN_ROUTES } from "../../../lib/rocketchat/own-routes.ts";
import type { Environment } from "../definition.ts";
import { messageOf } from "../log.ts";
import { credentialsFile, credentialsIn, readStored } from "./credentials.ts";
import { senderFor } from "./session.ts";

/** Removes the stored credentials, whatever the workspace says. A token that the user made is not ours to end. */
export async function logout(root: string, env: Environment, say: (line: string) => void): Promise<void> {
  const file = credentialsFile(root);
  if (existsSync(file)) {
    try {
      const stored = readStored(root);
      rmSync(file);
      if (stored?.isSession) await senderFor(stored.baseUrl, stored)(OWN_ROUTES.logout, {});
    } catch (error) {
      rmSync(file, { force: true });
      say(`The session may still be open on the workspace. ${messageOf(error)}`);
    }
    say("The stored credentials are removed.");
  } else {
    say("No credentials were stored.");
  }
  if (credentialsIn(env).authToken) say("ROCKETCHAT_AUTH_TOKEN is still set, in the environment or in .env.");
}
