import { expect, test } from "vitest";
import { createHost } from "../host.ts";
import { sample } from "../testing/plans.ts";
import { createMcpEndpoint, SESSIONS } from "./mcp-endpoint.ts";

function open() {
  const workspace = { call: async () => ({}), self: async () => ({}) };
  const loadClient = async () => ({ connect: () => () => workspace });
  const endpoint = createMcpEndpoint(createHost({ plan: sample, root: "", loadClient }, {}));
  const post = (message, session?) => {
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      ...(session && { "mcp-session-id": session }),
    };
    return endpoint(
      new Request("http://localhost/mcp", {
        method: "POST",
        headers,
        body: JSON.stringify({ jsonrpc: "2.0", ...message }),
      }),
    );
  };
  async function initialize() {
    const params = {
      protocolVersion: "2025-11-25",
      capabilities: { elicitation: {} },
      clientInfo: { name: "test", version: "1" },
    };
    const response = await post({ id: 0, method: "initialize", params });
    await response.text();
    return response.headers.get("mcp-session-id");
  }
  return { post, initialize, ping: async (session) => (await post({ id: "ping", method: "ping" }, session)).status };
}

test("past the limit, the session that was idle longest makes room", async () => {
  const { initialize, ping } = open();
  const sessions = [];
  while (sessions.length < SESSIONS.size) sessions.push(await initialize());
  await ping(sessions[0]);
  await initialize();
  expect(await Promise.all(sessions.slice(0, 3).map(ping))).toEqual([200, 404, 200]);
});

test("the stream of a cancelled call ends", async () => {
  const { initialize, post } = open();
  const session = await initialize();
  const stream = await post({ id: 1, method: "tools/call", params: { name: "asks" } }, session);
  const reader = stream.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain("elicitation/create");
  await post({ method: "notifications/cancelled", params: { requestId: 1 } }, session);
  expect((await reader.read()).done).toBe(true);
});
