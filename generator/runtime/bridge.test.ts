import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEvaluator } from "../../lib/expression/sandbox.ts";
import { createBridge } from "./bridge.ts";
import { sign } from "./bridge-protocol.ts";

const SECRET = "bridge-secret";
const evaluate = createEvaluator();
const sent = { type: "event", event: "IPostMessageSent", params: { text: "{{event.text}}" } };
let stderr;

beforeEach(() => {
  stderr = [];
  vi.spyOn(process.stderr, "write").mockImplementation((line) => stderr.push(line));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Each trigger gets a workflow, named by its key, that posts its name and its text. */
function setUp(triggers, { env = { BRIDGE_SECRET: SECRET }, ...workspace } = {}) {
  const workflows = Object.entries(triggers).map(([name, trigger]) => ({
    name,
    params: { type: "object", properties: { text: { type: "string" } } },
    triggers: [{ type: "tool" }, trigger],
    steps: [
      {
        id: "say",
        type: "api_call",
        operationId: "chat.postMessage",
        inputMapping: { text: `${name} {{params.text}}` },
      },
    ],
  }));
  const posted = [];
  const call = async (_, { text }) => posted.push(text);
  const openWorkspace = () => ({ call, self: async () => ({ _id: "server" }), ...workspace });
  return { posted, bridge: createBridge({ env: [], workflows }, { evaluate, openWorkspace }, env) };
}

function messageFrom(sender, text, more = {}) {
  return { id: text, event: "IPostMessageSent", payload: { text, sender: { id: sender } }, ...more };
}

function signed(delivery, { secret = SECRET, age = 0, headers = {}, body = JSON.stringify(delivery) } = {}) {
  const timestamp = String(Math.floor(Date.now() / 1000) - age);
  const signature = sign(secret, timestamp, JSON.stringify(delivery));
  const all = { "x-gantry-timestamp": timestamp, "x-gantry-signature": signature, ...headers };
  return new Request("http://127.0.0.1/bridge", { method: "POST", headers: all, body });
}

const hello = messageFrom("ann", "hello");
const until = (list, want) => vi.waitFor(() => expect(list.toSorted()).toEqual(want), { timeout: 20_000 });

test.each([
  { given: "another secret", request: () => signed(hello, { secret: "other" }), want: [401, /signature is wrong/] },
  {
    given: "no signature",
    request: () => signed(hello, { headers: { "x-gantry-signature": "" } }),
    want: [401, /wrong/],
  },
  { given: "a changed body", request: () => signed(hello, { body: "{}" }), want: [401, /wrong/] },
  {
    given: "a changed time",
    request: () => signed(hello, { headers: { "x-gantry-timestamp": "1" } }),
    want: [401, /wrong/],
  },
  { given: "an old request", request: () => signed(hello, { age: 400 }), want: [401, /stale/] },
  { given: "a request from the future", request: () => signed(hello, { age: -400 }), want: [401, /stale/] },
  { given: "a time that is no number", request: () => signed(hello, { age: Number.NaN }), want: [401, /stale/] },
  { given: "null", request: () => signed(null), want: [400, /not a delivery/] },
  { given: "no payload", request: () => signed({ ...hello, payload: null }), want: [400, /not a delivery/] },
  {
    given: "an event with no trigger",
    request: () => signed({ ...hello, event: "IPostRoomCreate" }),
    want: [422, /RoomCreate/],
  },
])("refuses $given, and still takes the real delivery", async ({ request, want: [status, reason] }) => {
  const { bridge, posted } = setUp({ echo: sent });
  const response = await bridge(request());
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringMatching(reason)]);
  await bridge(signed(messageFrom("ann", "real", { id: hello.id })));
  await until(posted, ["echo real"]);
});

test.each([{}, { BRIDGE_SECRET: "" }])("refuses everything when the environment is %j", async (env) => {
  const response = await setUp({ echo: sent }, { env }).bridge(signed(hello, { secret: "" }));
  expect([response.status, await response.text()]).toEqual([403, expect.stringContaining("BRIDGE_SECRET")]);
});

test("answers before the run ends", async () => {
  const call = vi.fn(() => new Promise(() => {}));
  expect((await setUp({ echo: sent }, { call }).bridge(signed(hello))).status).toBe(202);
  await vi.waitFor(() => expect(call).toHaveBeenCalled(), { timeout: 20_000 });
});

test("runs a delivery that arrives twice once", async () => {
  const { bridge, posted } = setUp({ echo: sent });
  const responses = await Promise.all([bridge(signed(hello)), bridge(signed(hello, { age: 2 }))]);
  await bridge(signed(messageFrom("ann", "next")));
  expect(responses.map(({ status }) => status)).toEqual([202, 202]);
  await until(posted, ["echo hello", "echo next"]);
});

test("ignores the server's and the App's messages unless includeOwn, and asks who it is once", async () => {
  const self = vi.fn(async () => ({ _id: "server" }));
  const { bridge, posted } = setUp({ all: { ...sent, includeOwn: true }, others: sent }, { self });
  await bridge(signed(messageFrom("server", "mine")));
  await bridge(signed(messageFrom("app", "app's", { fromApp: true })));
  await bridge(signed(hello));
  await until(posted, ["all app's", "all hello", "all mine", "others hello"]);
  expect(self).toHaveBeenCalledOnce();
});

test("a reaction to the server's message is not its own message", async () => {
  const event = "IPostMessageReacted";
  const { bridge, posted } = setUp({ vote: { type: "event", event, params: { text: "{{event.reaction}}" } } });
  await bridge(signed({ id: "1", event, payload: { reaction: ":+1:", message: { sender: { id: "server" } } } }));
  await until(posted, ["vote :+1:"]);
});

test("starts nothing while its own user is unknown, and asks again", async () => {
  const self = vi.fn(async () => ({ _id: "server" })).mockRejectedValueOnce(new Error("down"));
  const { bridge, posted } = setUp({ echo: sent }, { self });
  await bridge(signed(hello));
  await until(stderr, [expect.stringMatching(/^echo, on IPostMessageSent \(hello\).*server's own: down/)]);
  await bridge(signed(messageFrom("ann", "next")));
  await until(posted, ["echo next"]);
});

test("notices that a login has changed its user", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const self = vi.fn(async () => ({ _id: "successor" })).mockResolvedValueOnce({ _id: "server" });
  const { bridge, posted } = setUp({ echo: sent }, { self });
  await bridge(signed(messageFrom("successor", "before")));
  await until(posted, ["echo before"]);
  vi.advanceTimersByTime(10_000);
  await bridge(signed(messageFrom("successor", "after")));
  await bridge(signed(hello));
  await until(posted, ["echo before", "echo hello"]);
});

test("each trigger has its own filter, and its own fault", async () => {
  const { bridge, posted } = setUp({
    broken: { ...sent, when: "event.room.id === 'x'" },
    filtered: { ...sent, when: "event.text === 'bye'" },
    mistyped: { ...sent, params: { text: "{{event.sender}}" } },
    passed: { ...sent, when: "event.text === 'hello'" },
  });
  await bridge(signed(hello));
  await until(stderr, [
    expect.stringMatching(/^broken, .*the trigger started no run/),
    expect.stringMatching(/^mistyped, .*the run ended failed\. params: /),
  ]);
  await until(posted, ["passed hello"]);
});

test("logs a failed run on one line, with its step and cause", async () => {
  const call = () => Promise.reject(new Error("no such\nroom"));
  await setUp({ echo: sent }, { call }).bridge(signed(hello));
  await until(stderr, ["echo, on IPostMessageSent (hello): the run ended failed. say: no such room\n"]);
});
