import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const TOKEN = "personal-token-4821";
export const PASSWORD = " pass word ";

export function scratchRoot() {
  const root = mkdtempSync(join(tmpdir(), "gantry-account-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

/** Its one user is `ann`, whose password needs the two-factor code 123456. `holders` are roles by permission. */
export async function startWorkspace(holders = {}) {
  const seen = [];
  const tokens = new Set([TOKEN]);

  function answer(name, headers, body) {
    if (name === "login") {
      if (body.user !== "ann" || body.password !== PASSWORD) return [401, { status: "error", error: "Unauthorized" }];
      if (body.code !== "123456")
        return [401, { status: "error", error: body.code ? "totp-invalid" : "totp-required" }];
      tokens.add("session-token");
      return [200, { status: "success", data: { authToken: "session-token", userId: "u1" } }];
    }
    if (!tokens.has(headers["x-auth-token"]) || headers["x-user-id"] !== "u1") return [401, { message: "Log in" }];
    if (name === "logout") return [200, { success: tokens.delete(headers["x-auth-token"]) }];
    if (name === "me") return [200, { _id: "u1", username: "ann", roles: ["user"], success: true }];
    return [200, { update: Object.entries(holders).map(([_id, roles]) => ({ _id, roles })), success: true }];
  }

  const server = createServer(async (incoming, outgoing) => {
    const name = incoming.url.split("/api/v1/")[1];
    seen.push(name);
    const [status, body] = answer(name, incoming.headers, JSON.parse((await text(incoming)) || "{}"));
    outgoing.writeHead(status).end(JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { baseUrl: `http://127.0.0.1:${server.address().port}/chat`, seen, tokens, close };
}
