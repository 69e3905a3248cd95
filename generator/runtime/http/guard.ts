import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";

export interface Refusal {
  status: number;
  error: string;
  headers?: Record<string, string>;
}

export const NO_TOKEN =
  "/mcp, /tools and /call are off, since MCP_SERVER_TOKEN is not set. Set it to a long random text.";

/** Decides who may use the tools of a server that listens on `hostname`. */
export function createGuard(
  token: string | undefined,
  hostname: string,
): (headers: IncomingHttpHeaders) => Refusal | undefined {
  const ownNames = [...localhostAllowedHostnames(), hostname];
  // On any other address the server goes by names that it cannot know.
  const isLoopback = /^(localhost|127\.[\d.]+|::1)$/.test(hostname);
  return (headers) => {
    const { host, origin } = headers;
    if (isLoopback && !validateHostHeader(host, ownNames).ok) {
      return {
        status: 403,
        error: "The Host header does not name this machine. Have a proxy in front send Host: localhost.",
      };
    }
    if (!validateOriginHeader(origin, ownNames).ok)
      return { status: 403, error: "Another site's page may not call this server." };
    if (!token) return { status: 403, error: NO_TOKEN };
    if (isSecret(bearerOf(headers), token)) return undefined;
    return {
      status: 401,
      error: "Send the value of MCP_SERVER_TOKEN in the header Authorization: Bearer <token>.",
      headers: { "www-authenticate": "Bearer" },
    };
  };
}

export const bearerOf = ({ authorization = "" }: IncomingHttpHeaders): string =>
  /^Bearer +(.*)$/i.exec(authorization)?.[1] ?? "";

/** Digests have one length, so the time taken tells nothing of the secret's. */
export const isSecret = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret));

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
