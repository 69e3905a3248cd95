import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { createClient } from "./client.ts";
import { failureOf, LOST, ok, read, refusal, scripted, TOKEN, UNREACHABLE, write } from "./testing/scripted.ts";

const routes = { look: read("look"), post: write("post"), join: read("join", { effect: "write" }) };
const html = (status) => ({ status, body: "<html>Hello</html>" });

test.each([
  { given: "https://chat.example.com", want: "https://chat.example.com/api/v1/look" },
  { given: "HTTP://Example.com:8080/team/chat//?from=menu#top", want: "http://example.com:8080/team/chat/api/v1/look" },
])("$given is called with the credentials", async ({ given, want }) => {
  const { call, requests } = scripted(routes, () => ok(), { baseUrl: given });
  await call("look", {});
  expect(requests).toMatchObject([{ url: want, headers: { "x-auth-token": TOKEN, "x-user-id": "me" } }]);
});

test.each([
  { given: { baseUrl: "secret" }, want: /ROCKETCHAT_BASE_URL/ },
  { given: { baseUrl: "ftp://secret" }, want: /ROCKETCHAT_BASE_URL/ },
  { given: { baseUrl: "https://ann:secret@example.com" }, want: /ROCKETCHAT_BASE_URL/ },
  { given: { authToken: "secret\nx" }, want: /ROCKETCHAT_AUTH_TOKEN/ },
])("$given is refused and not shown", async ({ given, want }) => {
  const options = { baseUrl: "https://example.com", authToken: "a", userId: "b", ...given };
  const { message } = await failureOf(Promise.resolve(options).then(createClient));
  expect(message).toMatch(want);
  expect(message).not.toContain("secret");
});

test.each([
  { given: refusal("error-room-not-found"), want: /400: error-room-not-found/ },
  { given: { status: 400, body: { error: "No", errorType: "error-x" } }, want: /No \[error-x\]/ },
  { given: { status: 200, body: { success: false, error: "nope" } }, want: /nope/ },
  { given: { status: 401, body: { message: `bad ${TOKEN}` } }, want: /ROCKETCHAT_AUTH_TOKEN/ },
  { given: refusal("unauthorized", 403), want: /does not let this user.*unauthorized.*doctor/ },
  { given: refusal("totp-required"), want: /two-factor/ },
  { given: refusal(`${"x".repeat(490)}${TOKEN}`), want: /x\[token\]/ },
  { given: html(404), want: /ROCKETCHAT_BASE_URL/ },
  { given: { ...html(302), headers: { location: `https://sso.example.com/?t=${TOKEN}` } }, want: /redirects to https/ },
])("a refusal is explained and not tried again: $want", async ({ given, want }) => {
  for (const operation of ["look", "post"]) {
    const { call, requests } = scripted(routes, () => given);
    const { message, outcomeUnknown } = await failureOf(call(operation, {}));
    expect(message).toMatch(want);
    expect(message).not.toContain(TOKEN.slice(0, 8));
    expect([outcomeUnknown, requests.length]).toEqual([false, 1]);
  }
});

test("a response that echoes the token does not hand it on", async () => {
  const { call } = scripted(routes, ({ headers }) => ok({ seen: headers["x-auth-token"] }));
  expect(await call("look", {})).toEqual({ seen: "[token]", success: true });
});

test.each([LOST, UNREACHABLE, html(502), html(503), refusal("busy", 504)])("a read gets past %j", async (given) => {
  const passing = scripted(routes, (_, index) => (index < 3 ? given : ok({ index })));
  expect(await passing.call("look", {})).toMatchObject({ index: 3 });

  const lasting = scripted(routes, () => given);
  expect((await failureOf(lasting.call("look", {}))).outcomeUnknown).toBe(false);
  expect(lasting.requests).toHaveLength(5);
});

test.each([
  { given: LOST, want: true },
  { given: html(500), want: true },
  { given: refusal("gateway", 504), want: true },
  { given: { status: 200, body: '{"success": tr' }, want: true },
  { given: UNREACHABLE, want: false },
  { given: refusal("error-internal", 500), want: false },
])("after $given a write is not repeated, and its outcome is unknown: $want", async ({ given, want }) => {
  for (const operation of ["post", "join"]) {
    const { call, requests } = scripted(routes, () => given);
    const { message, outcomeUnknown } = await failureOf(call(operation, {}));
    expect([outcomeUnknown, message.includes("unknown"), requests.length]).toEqual([want, want, 1]);
  }
});

test("an abort lets a request end, and stops the waits and the next requests", async () => {
  const stop = new AbortController();
  const { open, requests, clock } = scripted(routes, async ({ name }) => {
    if (name === "look") return LOST;
    await new Promise((done) => clock.after(10, done));
    stop.abort("stopped");
    return ok();
  });
  const { call } = open(stop.signal);
  expect(await Promise.all([failureOf(call("look", {})), call("post", {})])).toEqual(["stopped", { success: true }]);
  expect(await failureOf(call("post", {}))).toBe("stopped");
  expect([requests.length, clock.timers.size, getEventListeners(stop.signal, "abort")]).toEqual([2, 0, []]);
});

test("an operation that the server lacks is named", async () => {
  await expect(scripted(routes, ok).call("constructor", {})).rejects.toThrow('no operation "constructor"');
});
