import { normalBaseUrl } from "../../../lib/rocketchat/base-url.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import type { Invocation } from "../account/commands.ts";
import { findCredentials } from "../account/credentials.ts";
import { senderFor } from "../account/session.ts";
import type { Environment } from "../definition.ts";

/** Both ends of the way from a workspace to this server. */
export interface Link {
  send: Send;
  workspace: string;
  /** Where the workspace reaches this server, without a slash at the end. */
  serverUrl: string;
  secret: string;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;
const ANY_ADDRESS = ["0.0.0.0", "::"];

export function linkOf({ root, env }: Invocation): Link {
  const credentials = findCredentials(root, env);
  const workspace = normalBaseUrl(credentials.baseUrl);
  const secret = env.BRIDGE_SECRET;
  if (!secret) {
    throw new Error("BRIDGE_SECRET is not set. Make one with `openssl rand -hex 32`, and put it in .env.");
  }
  return { send: senderFor(workspace, credentials), workspace, serverUrl: serverUrlOf(env, workspace), secret };
}

export function serverUrlOf(env: Environment, workspace: string): string {
  const { MCP_SERVER_URL: given, MCP_SERVER_HOST: host = "127.0.0.1", MCP_SERVER_PORT: port = "3001" } = env;
  if (given !== undefined) {
    const url = given.trim().replace(/\/+$/, "");
    if (URL.canParse(url) && /^https?:\/\/[^?#\s]+$/i.test(url)) return url;
    throw new Error("MCP_SERVER_URL must be an address without a query, such as https://bots.example.com.");
  }
  const own = ANY_ADDRESS.includes(host) ? "127.0.0.1" : host;
  if (LOOPBACK.test(own) && !LOOPBACK.test(new URL(workspace).hostname)) {
    throw new Error(`Set MCP_SERVER_URL in .env to the address at which ${workspace} reaches this server.`);
  }
  return `http://${own.includes(":") ? `[${own}]` : own}:${port}`;
}
