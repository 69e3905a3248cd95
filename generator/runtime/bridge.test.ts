import { expect, onTestFinished, test, vi } from "vitest";
import { startBridge } from "./bridge/testing/bridge.ts";

const on = (event, more) => ({ type: "event", event, ...more });
const sent = on("IPostMessageSent");
const messageFrom = (id, more) => ({ name: "IPostMessageSent", payload: { text: "hi", sender: { id } }, ...more });
const hello = messageFrom("ann");

test.each([
  { what: "another secret", how: { secret: "other" }, want: [401, /signature is wrong/] },
  { what: "no signature", how: { headers: { "x-gantry-signature": undefined } }, want: [401, /wrong/] },
  { what: "a changed body", how: { body: "{}" }, want: [401, /wrong/] },
  { what: "a changed time", how: { headers: { "x-gantry-timestamp": "1" } }, want: [401, /wrong/] },
  { what: "an old request", how: { age: 400 }, want: [401, /stale/] },
  { what: "a request from the future", how: { age: -400 }, want: [401, /stale/] },
  { what: "a time that is no number", how: { age: Number.NaN }, want: [401, /stale/] },
  { what: "null", given: null, want: [400, /not a delivery/] },
  { what: "no payload", given: { ...hello, payload: null }, want: [400, /not a delivery/] },
  { what: "an event with no trigger", given: { ...hello, name: "IPostRoomCreate" }, want: [422, /RoomCreate/] },
  { what: "a command with no trigger", given: { ...hello, type: "command" }, want: [422, /Deploy the App/] },
  {
    what: "anything without BRIDGE_SECRET",
    env: { BRIDGE_SECRET: "" },
    how: { secret: "" },
    want: [403, /BRIDGE_SECRET/],
  },
])("refuses $what", async ({ given = hello, how, env, want: [status, reason] }) => {
  const { deliver, runs } = await startBridge({ echo: sent }, { env });
  expect([await deliver(given, how), runs]).toEqual([{ status, body: { error: expect.stringMatching(reason) } }, []]);
});

test.each([
  { what: "a person's message", given: hello, want: ["all", "others"] },
  { what: "the server's", given: messageFrom("server"), want: ["all"] },
  { what: "the App's", given: messageFrom("app", { fromApp: true }), want: ["all"] },
  {
    what: "a reaction to the server's",
    given: { name: "IPostMessageReacted", payload: { message: { sender: { id: "server" } } } },
    want: ["vote"],
  },
])("$what starts $want", async ({ given, want }) => {
  const triggers = { all: { ...sent, includeOwn: true }, others: sent, vote: on("IPostMessageReacted") };
  const { deliver, runs } = await startBridge(triggers);
  expect([(await deliver(given)).status, runs.map(({ name }) => name)]).toEqual([202, want]);
});

const MODIFY = "IPreMessageSentModify";
const BLOCKED = { prevent: true, reason: expect.stringContaining("could not be checked") };
const outcome = (status) => () => ({ status, errors: [], message: "" });

test.each([
  { given: { prevent: ["a match"], reason: 7, patch: 1 }, want: { prevent: true, reason: "7" } },
  { given: { prevent: null, patch: { text: "x", alias: null }, other: 1 }, want: { patch: { text: "x" } } },
  { given: outcome("filtered"), want: {} },
  { given: { patch: { sender: { id: "admin" } } }, want: BLOCKED },
  { given: { patch: { text: 7 } }, want: BLOCKED },
  { given: { patch: { customFields: { "a.b": 1 } } }, want: BLOCKED },
  { given: outcome("failed"), want: BLOCKED },
  { given: outcome("unfit"), want: BLOCKED },
  { given: outcome("skipped"), want: BLOCKED },
  { given: () => Promise.reject(new Error("disk full")), want: BLOCKED },
  { given: outcome("failed"), onError: "allow", want: {} },
])("a pre-event's workflow that gives $given answers $want", async ({ given, onError = "block", want }) => {
  const { deliver } = await startBridge({ rule: on(MODIFY, { onError }) }, { answers: { rule: given } });
  expect(await deliver({ ...hello, name: MODIFY })).toEqual({ status: 200, body: want });
});

test("a late workflow gets its own trigger's onError, after its own timeout", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const name = "IPreMessageSentPrevent";
  const triggers = { strict: on(name, { onError: "block" }), slow: on(name, { onError: "allow", timeout: "5s" }) };
  const answers = { strict: outcome("filtered"), slow: () => new Promise(() => {}) };
  const { deliver, logged } = await startBridge(triggers, { answers });
  const reply = deliver({ ...hello, name });
  await vi.advanceTimersByTimeAsync(4999);
  expect(logged).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect([(await reply).body, logged]).toEqual([{}, [expect.stringMatching(/^slow, on .* not ready in time/)]]);
});

const appending = (word) => (event) => ({
  status: "answered",
  output: { patch: { text: `${(event.email ?? event).text} ${word}` } },
});
const attaching = (text) => ({ patch: { attachments: [{ text }], customFields: { [text]: 1, both: text } } });

test.each([
  { name: MODIFY, answers: { a: appending("a"), b: appending("b") }, want: { text: "hi a b" } },
  {
    name: "IPreEmailSent",
    payload: { email: { text: "hi" } },
    answers: { a: appending("a"), b: appending("b") },
    want: { text: "hi a b" },
  },
  {
    name: "IPreMessageSentExtend",
    answers: { a: attaching("a"), b: attaching("b") },
    want: { attachments: [{ text: "a" }, { text: "b" }], customFields: { a: 1, b: 1, both: "a" } },
  },
])("two workflows on $name both take effect", async ({ name, payload = hello.payload, answers, want }) => {
  const { deliver } = await startBridge({ a: on(name), b: on(name) }, { answers });
  expect((await deliver({ name, payload })).body).toEqual({ patch: want });
});

test.each([
  { given: { errors: { why: "Say why.", when: null } }, want: { status: 200, body: { errors: { why: "Say why." } } } },
  { given: { modal: { title: "no blocks" } }, want: { status: 500 } },
])("a UIKit event's workflow that gives $given", async ({ given, want }) => {
  const name = "IUIKitInteractionHandler";
  const { deliver } = await startBridge({ form: on(name) }, { answers: { form: given } });
  expect(await deliver({ name, payload: {} })).toMatchObject(want);
});

const CUSTOM_ROLE = "65f1c0ffee0123456789abcd";
const failure = () => ({ status: "failed", errors: [{ message: "No #secret." }] });

test.each([
  {
    roles: ["admin", "support"],
    held: ["user"],
    runs: 0,
    want: "You may not use /poll. It needs the role admin or support.",
  },
  { roles: ["admin"], held: undefined, runs: 0, want: expect.stringContaining("may not") },
  { roles: ["admin"], held: [CUSTOM_ROLE], runs: 0, want: expect.stringContaining("may not") },
  { roles: ["admin"], held: ["user", "admin"], runs: 1, want: "Done." },
  { roles: ["support"], held: [CUSTOM_ROLE], runs: 1, want: "Done." },
  { roles: ["any"], held: [], runs: 1, want: "Done." },
  { roles: ["admin"], held: ["admin"], given: failure, runs: 1, want: "/poll failed. No #secret." },
  { roles: ["any"], held: [], given: failure, runs: 1, want: expect.not.stringContaining("#secret") },
])("a command for $roles, from a user with $held, replies $want", async ({ roles, held, given, runs: count, want }) => {
  const known = { "roles.list": { roles: [{ _id: CUSTOM_ROLE, name: "support" }] } };
  const { deliver, runs } = await startBridge(
    { poll: { type: "command", command: "poll", roles } },
    { answers: { poll: given ?? { reply: "Done." } }, known },
  );
  const { body } = await deliver({ type: "command", name: "poll", payload: { sender: { roles: held } } });
  expect([body.reply, runs.length]).toEqual([want, count]);
});
