import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { LOST, ok, refusal, scripted, write } from "../rocketchat/testing/scripted.ts";
import { api, calls, finish, flow, js, say, start } from "./testing/harness.ts";
import { journalOver } from "./testing/journal.ts";

const ROUTES = { "chat.postMessage": write("chat.postMessage"), "chat.sendMessage": write("chat.sendMessage") };
const NEVER = new Promise(() => {});
const after = (...ids) => ({ after: ids });
const send = (id, msg, more?) =>
  api(id, "chat.sendMessage", { message: { rid: "#general", msg } }, { effect: "write", ...more });

/** The real client on a workspace that keeps messages by id. `onPoint` is awaited before and after each request's effect. */
function portsOver(world, journal, onPoint = () => {}) {
  async function answer({ name, json, query }) {
    await onPoint();
    if (name === "rooms.info") return ok({ room: { _id: `room-${++world.lookups}` } });
    if (name === "chat.getMessage")
      return world.messages.has(query.msgId) ? ok({ message: world.messages.get(query.msgId) }) : refusal("gone");
    const message = json.message ?? { _id: `m${world.messages.size}`, msg: json.text };
    if (world.messages.has(message._id) || message.msg === "bad") return refusal("refused");
    world.messages.set(message._id, message);
    return (await onPoint()) ?? ok({ message });
  }
  const { client } = scripted(ROUTES, answer);
  return { journal, openWorkspace: client.open };
}
const newWorld = () => ({ messages: new Map(), lookups: 0 });
const textsOf = ({ messages }) => [...messages.values()].map(({ msg }) => msg);

/** Runs until its `point`-th flush or request, where it hangs as if killed, and then resumes it. */
async function crashAt(points, workflows) {
  const world = newWorld();
  const durable = new Map();
  for (let point of [...points, Infinity]) {
    let onCrash;
    const crashed = new Promise((resolve) => {
      onCrash = resolve;
    });
    const onPoint = () => (point-- > 0 ? undefined : new Promise(() => onCrash()));
    const result = await Promise.race([
      crashed,
      start(workflows, portsOver(world, journalOver(durable, onPoint), onPoint)).run.result,
    ]);
    if (result) return { ...result, world };
  }
}

const workflowsWith = (post) => [
  flow("main", [
    js("stamp", "Math.random()"),
    post("first", "first {{steps.stamp.result}}", after("stamp")),
    post("beside", "beside {{steps.stamp.result}}", after("stamp")),
    calls(
      "each",
      "pair",
      { n: "{{item}}" },
      { forEach: "{{[1, 2].map((n) => n + ' ' + steps.stamp.result)}}", effect: "write", ...after("first") },
    ),
    post("last", "last {{steps.stamp.result}}", after("each", "beside")),
  ]),
  flow("pair", [post("a", "a{{params.n}}"), post("b", "b{{params.n}}", after("a"))]),
];
const ALL = ["a1", "a2", "b1", "b2", "beside", "first", "last"];
const crashes = fc.array(fc.nat(24), { minLength: 1, maxLength: 3 });
const namesOf = (world) => textsOf(world).map((text) => text.split(" ")[0]);
const stampsOf = (world) => new Set(textsOf(world).map((text) => text.split(" ")[1]));

test("wherever it crashes, a run repeats no write, and accounts for each that happened", async () => {
  const placeOf = (name) => (/\d/.test(name) ? { step: "each", item: name[1] - 1 } : { step: name });
  await fc.assert(
    fc.property(crashes, async (points) => {
      const { status, errors = [], done = [], world } = await crashAt(points, workflowsWith(say));
      const names = namesOf(world);
      expect(names).toEqual([...new Set(names)]);
      expect(stampsOf(world).size).toBeLessThan(2);
      if (status === "ok") expect(names.toSorted()).toEqual(ALL);
      if (status === "ok") return;
      for (const { message } of errors) expect(message).toMatch(/outcome is unknown/);
      const accounted = [
        ...errors,
        ...done.flatMap(({ step, items = [undefined] }) => items.map((item) => ({ step, item }))),
      ];
      for (const { step, item } of names.map(placeOf))
        expect(accounted.some((one) => one.step === step && one.item === item)).toBe(true);
    }),
    { seed: 1, numRuns: 80 },
  );
});

test("wherever it crashes, each message with an id of the client's is sent exactly once, to one room", async () => {
  await fc.assert(
    fc.property(crashes, async (points) => {
      const { status, world } = await crashAt(points, workflowsWith(send));
      expect([status, namesOf(world).sort(), stampsOf(world).size]).toEqual(["ok", ALL, 1]);
      expect(new Set([...world.messages.values()].map(({ rid }) => rid)).size).toBe(1);
    }),
    { seed: 2, numRuns: 80 },
  );
});

test("a run that had failed fails alike, and starts nothing new", async () => {
  const workflows = [flow("main", [say("good", "good"), say("bad", "bad"), say("next", "next", after("good", "bad"))])];
  const [world, journal] = [newWorld(), journalOver()];
  const first = await start(workflows, portsOver(world, journal)).run.result;
  await journal.flush();
  expect(await start(workflows, portsOver(world, journalOver(journal.durable))).run.result).toEqual(first);
  expect([first.done, textsOf(world)]).toEqual([[{ step: "good" }], ["good"]]);
});

test("a lost reply is recorded as unknown", async () => {
  const journal = journalOver();
  await start(
    [flow("main", [say("a", "a")])],
    portsOver(newWorld(), journal, () => LOST),
  ).run.result;
  await journal.flush();
  expect(journal.durable.get("a")).toMatchObject({ status: "error", fatal: true, outcomeUnknown: true });
});

test("a write that waits out a rate limit, or that a stop held back, is not in doubt", async () => {
  const journal = journalOver();
  const limited = scripted(ROUTES, () => {
    run.suspend();
    return refusal("error-too-many-requests", 429);
  });
  const workflows = [flow("main", [say("a", "a")])];
  const { run } = start(workflows, { journal, openWorkspace: limited.client.open });
  expect((await run.result).status).toBe("waiting");
  await journal.flush();

  const world = newWorld();
  const stopping = journalOver(journal.durable, () => held.run.suspend());
  const held = start(workflows, portsOver(world, stopping));
  expect([(await held.run.result).status, textsOf(world)]).toEqual(["waiting", []]);
  await stopping.flush();
  expect((await start(workflows, portsOver(world, journalOver(journal.durable))).run.result).status).toBe("ok");
});

test.each([
  { id: "own", type: "handler", name: "own", effect: "write" },
  { id: "own", type: "http", method: "POST", url: "http://127.0.0.1/{{env.KEY}}", effect: "write" },
])("a $type step that was under way is not done again, and its secret is not recorded", async (step) => {
  const action = vi.fn(() => NEVER);
  vi.stubGlobal("fetch", action);
  const journal = journalOver();
  const ports = { handler: action, env: [{ name: "KEY", secret: true, value: "hush hush" }] };
  start([flow("main", [step])], { ...ports, journal });
  await vi.waitUntil(() => action.mock.calls.length, { timeout: 20_000, interval: 1 });
  const { errors } = await finish([flow("main", [step])], { ...ports, journal: journalOver(journal.durable) });
  vi.unstubAllGlobals();
  expect([errors[0].message, action.mock.calls.length]).toEqual([expect.stringContaining("outcome is unknown"), 1]);
  expect(JSON.stringify([...journal.durable])).not.toContain("hush");
});
