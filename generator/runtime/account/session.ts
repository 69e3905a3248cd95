import type { Credentials } from "../../../lib/rocketchat/client.ts";
import { createConnection, type Send } from "../../../lib/rocketchat/connection.ts";
import { isFields } from "../../../lib/rocketchat/fields.ts";
import { nodeTransport } from "../../../lib/rocketchat/node-transport.ts";
import { OWN_ROUTES } from "../../../lib/rocketchat/own-routes.ts";

export interface Account {
  username: string;
  roles: string[];
}

const transport = nodeTransport();

export function senderFor(baseUrl: string, user?: Omit<Credentials, "baseUrl">): Send {
  return createConnection({ baseUrl, user, transport })(new AbortController().signal);
}

export async function whoAmI(send: Send): Promise<Account> {
  const me = await send(OWN_ROUTES.me, {});
  if (!isFields(me) || typeof me.username !== "string") {
    throw new Error("The address answers, but not as Rocket.Chat does. Check the workspace's address.");
  }
  return { username: me.username, roles: stringsOf(me.roles) };
}

export function stringsOf(list: unknown): string[] {
  return Array.isArray(list) ? list.map(String) : [];
}
