import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { runAccountCommand } from "../commands.ts";

export const TOKEN = "personal-token-4821";
export const PASSWORD = " pass word ";

export function scratchRoot() {
  const root = mkdtempSync(join(tmpdir(), "gantry-account-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

/** Its one user is `ann`, whose password needs the two-factor code 123456. `holders` are roles by permission. */
export async function startWorkspace(holders = {}) {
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

  return { ...(await serveAnswers(answer)), tokens };
}

/** A workspace under a sub-path. `answer` gets an operation's name, the headers and the input, and gives a status and a body. */
export async function serveAnswers(answer) {
  const seen = [];
  const server = createServer(async (incoming, outgoing) => {
    const { pathname, searchParams } = new URL(incoming.url, "http://workspace");
    const name = pathname.replace(/^\/chat\/api\/(v1\/)?/, "");
    const { method, headers } = incoming;
    const sent = new Response(await buffer(incoming), { headers });
    const isForm = headers["content-type"]?.startsWith("multipart/");
    const body = isForm ? Object.fromEntries(await sent.formData()) : JSON.parse((await sent.text()) || "{}");
    seen.push(name);
    const [status, reply] = await answer(name, headers, { ...Object.fromEntries(searchParams), ...body }, method);
    outgoing.writeHead(status).end(JSON.stringify(reply));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { baseUrl: `http://127.0.0.1:${server.address().port}/chat`, seen, close };
}

/** Runs `npm run <argv>`, and gives its exit code and its lines. */
export async function runCommand(argv, server, more) {
  const lines = [];
  const spies = [vi.spyOn(console, "log"), vi.spyOn(process.stderr, "write"), vi.spyOn(process.stdout, "write")];
  for (const spy of spies) spy.mockImplementation((line) => lines.push(line));
  process.argv = ["node", "account.mjs", ...argv];
  await runAccountCommand(server, more);
  for (const spy of spies) spy.mockRestore();
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { code, lines };
}
