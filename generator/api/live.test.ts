import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { POST as relay } from "../../app/api/live/relay/route.ts";
import { POST as workspace } from "../../app/api/live/workspace/route.ts";
import { startPracticeServer } from "../../e2e/testing/practice-server.ts";
import { loadRoutes } from "../../lib/catalog/operations.ts";
import { RELAY_CREDENTIALS, relayTransport } from "../../lib/rehearsal/relay.ts";
import { createClient } from "../../lib/rocketchat/client.ts";
import { OWN_ROUTES } from "../../lib/rocketchat/own-routes.ts";

const server = await startPracticeServer();
afterAll(server.close);
beforeEach(() => {
  for (const [name, value] of Object.entries({ ...server.env, GANTRY_TOKEN: "open-sesame" })) vi.stubEnv(name, value);
  return () => vi.unstubAllEnvs();
});

const requestOf = (body: string, token = "open-sesame") =>
  new Request("http://127.0.0.1/api/live", { method: "POST", body, headers: { authorization: `Bearer ${token}` } });
const send = (method: string, target: string) => relay(requestOf(JSON.stringify({ method, target })));

async function open(token?: string) {
  const routes = await loadRoutes(["chat.postMessage", "rooms.uploadFile"]);
  const transport = relayTransport(async (json) => relay(requestOf(json, token)));
  return createClient({ ...RELAY_CREDENTIALS, routes, transport }).open(new AbortController().signal);
}

test("a client without credentials posts and uploads through the relay", async () => {
  const { call } = await open();
  await call("chat.postMessage", { channel: "#general", text: "Grüße 你好" });
  await call("rooms.uploadFile", { roomId: "#general", name: "a.bin", content: "/wD+", encoding: "base64" });
  expect([...server.store.messages.values()].slice(-2)).toMatchObject([{ msg: "Grüße 你好" }, { file: { size: 3 } }]);
});

test("the workspace's token is taken out of a reply", async () => {
  const { call } = await open();
  const reply = await call("chat.postMessage", { channel: "#general", text: server.env.ROCKETCHAT_AUTH_TOKEN });
  expect(reply).toMatchObject({ message: { msg: "[token]" } });
  expect(await (await workspace(requestOf(""))).json()).toEqual({ baseUrl: server.env.ROCKETCHAT_BASE_URL });
});

test("without GANTRY_TOKEN nothing is sent, and the write is known not to have happened", async () => {
  const before = server.store.messages.size;
  const posting = (await open("wrong")).call("chat.postMessage", { channel: "#general", text: "Hi" });
  await expect(posting).rejects.toMatchObject({ outcomeUnknown: false, message: /GANTRY_TOKEN/ });
  expect([server.store.messages.size, (await workspace(requestOf("", "wrong"))).status]).toEqual([before, 401]);
});

test.each([
  ["GET", "/api/v1/no.such.thing"],
  ["DELETE", "/api/v1/me"],
  ["GET", "/api/v1/me/more"],
  ["GET", "api/v1/me"],
  ["POST", "/api/v1/rooms.media/"],
  ["POST", "/api/v1/rooms.media/.."],
  ["POST", "/api/v1/rooms.media/%2E%2e%2Fother"],
])("%s %s is not relayed", async (method, target) => {
  expect((await send(method, target)).status).toBe(403);
});

test("what the client looks up by itself is relayed", async () => {
  for (const { method, path } of Object.values(OWN_ROUTES).filter(({ effect }) => effect === "read")) {
    expect((await send(method, path)).status, path).toBe(200);
  }
});

test("a bad body and a missing setting are named", async () => {
  expect((await relay(requestOf("{"))).status).toBe(400);
  vi.stubEnv("ROCKETCHAT_USER_ID", "");
  expect(await (await workspace(requestOf(""))).text()).toContain("ROCKETCHAT_USER_ID");
});
