import { expect, test } from "vitest";
import { loadRoutes } from "../catalog/operations.ts";
import { api, ask, flow, js } from "../engine/testing/harness.ts";
import { createEvaluator } from "../expression/sandbox.ts";
import { runOnPractice } from "./trial.ts";

const evaluate = createEvaluator();
const text = { type: "string" };
const post = (channel, message = "Hi") => api("post", "chat.postMessage", { channel, text: message });
const http = (more?) => ({ id: "web", type: "http", method: "GET", url: "https://example.com/", ...more });

/** Each step follows the one before it. */
async function practise(steps, { params = {}, env = [], ...trial } = {}) {
  const chained = steps.map((step, index) => ({ ...step, after: index > 0 ? [steps[index - 1].id] : [] }));
  const workflow = flow("job", chained, { params: { type: "object", properties: params } });
  const routes = await loadRoutes(steps.flatMap((step) => step.operationId ?? []));
  const plan = { name: "test", version: "1", env, workflows: [workflow] };
  return runOnPractice({ plan, routes, workflow: "job", evaluate, ...trial });
}

test.each([
  {
    what: "rooms and users of the author's",
    given: [post("#night-shift"), api("a", "anyRoom.invite", { roomId: "#ops", userId: "@maria" })],
  },
  {
    what: "hard-coded ids",
    given: [
      api("a", "groups.kick", { roomId: "Xy12", userId: "Zk9" }),
      api("b", "chat.delete", { roomId: "Xy12", msgId: "m1" }),
    ],
  },
  {
    what: "a seeded name for a private room",
    given: [api("a", "groups.setTopic", { roomId: "#general", topic: "x" })],
  },
  {
    what: "a private room found by name",
    given: [
      api("a", "rooms.info", { roomName: "hr" }),
      api("b", "groups.history", { roomId: "{{steps.a.result.room._id}}" }),
    ],
  },
  {
    what: "a seeded name to create",
    given: [
      api("a", "groups.create", { name: "general" }),
      api("b", "users.create", { username: "ann", name: "A", email: "a@example.com", password: "p" }),
    ],
  },
  {
    what: "a room to reuse",
    given: [api("a", "groups.create", { name: "log" }, { reuseExisting: true }), post("#log")],
  },
  { what: "a computed name", given: [post("#standup-{{new Date().getFullYear()}}")] },
  {
    what: "a model's choice of room",
    given: [{ id: "pick", type: "sampling", prompt: "Which?" }, post("#{{steps.pick.result}}")],
  },
  {
    what: "a lookup by email",
    given: [api("a", "users.info", { email: "a@b.c" }), post("@{{steps.a.result.user.username}}")],
  },
  { what: "an upload", given: [api("a", "rooms.uploadFile", { roomId: "#files", name: "a.txt", content: "x" })] },
  {
    what: "an operation that is not modelled",
    given: [
      api("a", "statistics", {}, { outputPath: "usage" }),
      post("#a", "{{steps.a.result.users.toFixed(0)}} users"),
    ],
  },
  {
    what: "an http reply",
    given: [
      http(),
      js("a", "const { city } = steps.web.result; return city.name.trim() + steps.web.result.days[1].low"),
      { ...post("#a"), forEach: "{{steps.web.result.alerts}}" },
    ],
  },
  {
    what: "variables",
    given: [http({ url: "{{env.API}}/x", headers: { key: "{{env.KEY}}" } }), post("#{{env.ROOM}}")],
    env: [{ name: "API" }, { name: "KEY", secret: true }, { name: "ROOM" }],
  },
  {
    what: "a free-form argument",
    given: [post("#a", "{{params.alert.host.name}}")],
    params: { alert: { type: "object" } },
  },
  {
    what: "an argument that is an id after a transform",
    given: [js("a", "params.room"), api("b", "channels.info", { roomId: "{{steps.a.result}}" })],
    params: { room: text },
  },
  { what: "an example's names", given: [post("@{{params.who}}")], args: { who: "jsmith" } },
])("a sound workflow with $what passes", async ({ what: _, given, ...options }) => {
  expect((await practise(given, options)).result).toEqual({ status: "ok", output: expect.anything() });
});

test.each([
  {
    given: [api("a", "channels.create", { name: "x" }), api("b", "channels.create", { name: "x" })],
    want: "duplicate",
  },
  {
    given: [api("a", "groups.create", { name: "x" }), api("b", "channels.info", { roomId: "#x" })],
    want: "another type",
  },
  { given: [api("a", "channels.delete", { roomId: "#x" }), post("#x")], want: "error-room-not-found" },
  { given: [api("a", "channels.info", { roomId: "general" })], want: "error-room-not-found" },
  { given: [api("a", "users.info", { username: "@ann" })], want: "error-invalid-user" },
  {
    given: [api("a", "rooms.get", {}), api("b", "channels.info", { roomId: "{{steps.a.result.update.at(-2)._id}}" })],
    want: "another type",
  },
  { given: [api("a", "users.info", { username: "ann" }), post("#a", "Hi {{steps.a.result.user.nmae}}")], want: "nmae" },
  { given: [post("@{{params.who}}")], args: { who: "jsmith" }, strict: true, want: "has practice.bot, ann, bob" },
])("a faulty workflow fails with $want", async ({ given, want, ...options }) => {
  const { result } = await practise(given, options);
  expect(result).toMatchObject({ status: "failed", errors: [{ message: expect.stringContaining(want) }] });
});

const users = api("all", "users.list", {}, { outputPath: "users" });
const reply = { id: "reply", type: "sampling", prompt: "Which?" };

test.each([
  { given: [js("last", "new Date(params.day).getUTCFullYear()")], params: { day: text }, want: 2025 },
  { given: [js("last", "JSON.parse(params.alert).host.name")], params: { alert: text }, want: "sample" },
  { given: [js("last", "params.link.match(/msg=(\\d+)/)[1]")], params: { link: text }, want: "1" },
  {
    given: [js("last", "if (params.n < 5000) throw 0; return params.n")],
    params: { n: { type: "integer" } },
    want: 5000,
  },
  {
    given: [users, js("last", "steps.all.result.find((user) => user.emails[0].address === params.email).username")],
    params: { email: text },
    want: "ann",
  },
  { given: [users, js("last", "steps.all.result.map((user) => user.customFields.team)[1]")], want: "sample" },
  { given: [reply, js("a", "JSON.parse(steps.reply.result)"), js("last", "steps.a.result.tags.join()")], want: "" },
  { given: [http(), js("a", "steps.web.result.now"), js("last", "steps.a.result.wind.speed.toFixed(1)")], want: "1.0" },
  { given: [http(), js("last", "steps.web.result.find((issue) => issue.state === 'open').title")], want: "sample" },
  {
    given: [http(), js("last", "const [top] = steps.web.result; for (const row of top.rows) row.a.b; return top.rows")],
    want: [],
  },
  { given: [http(), js("last", "steps.web.result.map((issue) => [issue.user.id])[0][0]")], want: "sample-id" },
  { given: [http(), js("last", "steps.web.result.reduce((a, b) => (a.n > b.n ? a : b)).name")], want: "sample" },
  { given: [reply, js("last", "({ billing: 7 })[steps.reply.result].toFixed()")], want: "7" },
  { given: [js("last", "JSON.parse(env.ROOMS).sales")], env: [{ name: "ROOMS" }], want: "sample" },
  {
    given: [
      api("a", "users.info", { username: "{{params.username}}", userId: "{{params.userId}}" }),
      js("last", "steps.a.result.success"),
    ],
    params: { username: text, userId: text },
    want: true,
  },
])("made-up values suit their use (%#)", async ({ given, want, ...options }) => {
  expect((await practise(given, options)).result).toEqual({ status: "ok", output: { last: want } });
});

test.each([
  { what: "a step that always throws", given: [js("a", "params.who.no.such")] },
  {
    what: "a broken loop, which an empty list would hide",
    given: [js("a", "item.no.such", { forEach: "{{params.who === 'sample' ? [1] : []}}" })],
  },
  { what: "the caller's arguments", given: [js("a", "new Date(params.who).toISOString()")], args: { who: "x" } },
])("no guess gets round $what", async ({ given, args }) => {
  const outcome = await practise(given, { params: { who: text }, args });
  expect(outcome).toMatchObject({
    result: { status: "failed", errors: [{ step: "a" }] },
    args: args ?? { who: "sample" },
  });
});

test("a run names what it made up, and reports the steps of one attempt", async () => {
  const steps = [api("a", "statistics", {}), users, reply, http(), js("b", "steps.web.result.id.match(/^\\d+$/)[0]")];
  const heard = [];
  const { madeUp } = await practise(steps, { answers: { reply: "Hi" }, onStep: ({ step }) => heard.push(step) });
  expect({ madeUp, heard }).toEqual({ madeUp: ["statistics", "step web"], heard: ["a", "all", "reply", "web", "b"] });
});

test("arguments follow their use, then their name", async () => {
  const params = { who: text, ids: { type: "array", items: text }, title: text, ownerUsername: text, note: text };
  const steps = [
    api("a", "channels.create", { name: "{{params.title}}" }),
    api("b", "channels.invite", { roomId: "#{{params.title}}", userId: "{{item}}" }, { forEach: "{{params.ids}}" }),
    post("@{{ params.who }}"),
  ];
  expect(await practise(steps, { params })).toMatchObject({
    result: { status: "ok" },
    args: {
      who: "ann",
      ids: ["user-3"],
      title: expect.stringMatching(/^new-room/),
      ownerUsername: "carla",
      note: "sample",
    },
    calls: ["channels.create", "channels.invite", "chat.postMessage"],
  });
});

test.each([
  { given: undefined, want: { status: "ok", output: { sure: { approved: true } } } },
  { given: true, want: { status: "ok", output: { sure: { approved: true } } } },
  { given: { approved: false }, want: { status: "ok", output: { sure: { approved: false } } } },
  { given: null, want: { status: "declined" } },
])("the answer $given gives $want", async ({ given, want }) => {
  const requestedSchema = { type: "object", properties: { approved: { type: "boolean", default: false } } };
  expect((await practise([ask("sure", { requestedSchema })], { answers: { sure: given } })).result).toEqual(want);
});

test("responses answer only what is not modelled", async () => {
  const responses = { statistics: { totalUsers: 9 }, "users.info": { user: { name: "Nobody" } } };
  const steps = [
    api("a", "statistics", {}),
    api("b", "users.info", { username: "bob" }),
    js("c", "[steps.a.result.totalUsers, steps.b.result.user.name]"),
  ];
  expect((await practise(steps, { responses })).result.output).toEqual({ c: [9, "Bob Lindqvist"] });
});
