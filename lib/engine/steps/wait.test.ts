import { afterEach, describe, expect, test, vi } from "vitest";
import { skippingClock } from "../clock.ts";
import { api, ask, calls, finish, flow, js, pause, range, say, start } from "../testing/harness.ts";
import { journalOver } from "../testing/journal.ts";

afterEach(() => vi.useRealTimers());

const after = (...ids) => ({ after: ids });
const skipping = () => ({ clock: skippingClock() });
const parking = (more?) => ({ afterMs: 30_000, keepsModel: false, wakeAt: vi.fn(), ...more });

test("waits end in the order of their times, and give null", async () => {
  const steps = [
    pause("long", "14d"),
    say("b", "b", after("long")),
    pause("short", "2h"),
    say("a", "a", after("short")),
  ];
  const { texts, output } = await finish([flow("main", steps, { output: { r: "{{steps.long.result}}" } })], skipping());
  expect([texts, output]).toEqual([["a", "b"], { r: null }]);
});

test("a waiting item frees its place", async () => {
  const clock = skippingClock();
  const each = flow("each", [pause("nap", "1h"), say("say", "n{{params.n}}", after("nap"))]);
  const loop = calls("all", "each", { n: "{{item}}" }, { forEach: range(20), concurrency: 2 });
  const { texts } = await finish([flow("main", [loop]), each], { clock });
  expect(texts).toEqual(range(20).map((n) => `n${n}`));
  expect(clock.now() - Date.now()).toBeLessThan(2 * 3_600_000);
});

test.each([
  ["2099-01-31T09:00:00Z", "2099-01-31T09:00:00.000Z"],
  ["2099-01-31T09:00+05:30", "2099-01-31T03:30:00.000Z"],
  [" 2099-01-31 09:00:00.5 ", "2099-01-31T09:00:00.500Z"],
  ["2001-01-31", "2001-01-31T00:00:00.000Z"],
])("until %j is %s", async (until, want) => {
  const onStep = vi.fn();
  await finish([flow("main", [{ id: "w", type: "wait", until }])], { ...skipping(), onStep });
  expect(onStep.mock.lastCall[0]).toMatchObject({ status: "ok", input: { until: want } });
});

test.each([
  [{ duration: "soon" }, 'duration: "soon" is no duration'],
  [{ duration: "{{5}}" }, 'duration: "5" is no duration'],
  [{ duration: "-5m" }, "is no duration"],
  [{ duration: "9999999w" }, "is no duration"],
  [{ until: "tomorrow 5" }, 'until: "tomorrow 5" is no ISO time'],
  [{ until: "2099-02-30T00:00:00Z" }, "is no ISO time"],
])("%j fails its step", async (keys, message) => {
  const { errors } = await finish([flow("main", [{ id: "w", type: "wait", ...keys }])], skipping());
  expect(errors).toEqual([{ step: "w", message: expect.stringContaining(message) }]);
});

test("a cancel ends a wait", async () => {
  const { run, texts } = start([flow("main", [pause("w", "30s"), say("a", "a", after("w"))])], {
    onStart: () => setTimeout(() => run.cancel()),
  });
  expect([(await run.result).status, texts()]).toEqual(["failed", []]);
});

describe("where nothing could resume it, a run with a long wait fails before its first write", () => {
  const first = say("first", "first");
  const nap = flow("nap", [pause("w", "{{params.for}}")]);
  const read = api("read", "rooms.info", { text: "read", value: "{{params.length}}" });
  const SHAPES = {
    "a parameter": [first, pause("w", "{{params.length}}", after("first"))],
    "a transform": [first, js("t", "params.length.trim()"), pause("w", "{{steps.t.result}}", after("first", "t"))],
    "a loop of calls": [
      first,
      calls("c", "nap", { for: "{{item}}" }, { forEach: ["1ms", "{{params.length}}"], ...after("first") }),
    ],
    "a read, before all writes": [
      read,
      pause("w", "{{steps.read.result.value}}", after("read")),
      { ...first, ...after("w") },
    ],
    "a branch": [
      first,
      { id: "if", type: "conditional", condition: "params.length === '31s'", thenStep: ["w"] },
      pause("w", "1h", after("if")),
    ],
  };

  test.each(Object.entries(SHAPES))("by %s", async (_, steps) => {
    const run = (length) => finish([flow("main", steps), nap], { args: { length } });
    const long = await run("31s");
    expect([long.status, long.texts.includes("first"), long.errors[0].message]).toEqual([
      "failed",
      false,
      expect.stringContaining("--http"),
    ]);
    expect(await run("1ms")).toMatchObject({ status: "ok", texts: expect.arrayContaining(["first"]) });
  });

  test("or with one whose length comes after a write", async () => {
    const steps = [say("first", "1ms"), pause("w", "{{steps.first.result.text}}", after("first"))];
    const { errors, texts } = await finish([flow("main", steps)]);
    expect([texts, errors[0].message]).toEqual([[], expect.stringContaining("cannot be told before the first write")]);
  });
});

test("a run parks once only long waits are left, and goes on from its journal", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2030, 0, 1) });
  const steps = [
    js("t", "Math.random()"),
    say("a", "a {{steps.t.result}}", after("t")),
    pause("w", "1h"),
    say("b", "b {{steps.t.result}}", after("t", "w")),
  ];
  const ports = { journal: journalOver(), parking: parking() };
  const before = await finish([flow("main", steps)], ports);
  expect(before).toMatchObject({ status: "waiting", resumeAt: "2030-01-01T01:00:00.000Z" });
  expect(ports.parking.wakeAt).toHaveBeenCalledWith(Date.UTC(2030, 0, 1, 1));

  await ports.journal.flush();
  vi.setSystemTime(Date.UTC(2030, 0, 1, 1));
  const resumed = await finish([flow("main", steps)], { ...ports, journal: journalOver(ports.journal.durable) });
  expect(resumed).toMatchObject({ status: "ok", texts: [before.texts[0].replace("a", "b")] });
});

test("a question after a long wait needs a way that outlasts the caller", async () => {
  const run = (question, ports) =>
    finish([flow("main", [say("a", "a"), pause("w", "1h", after("a")), { ...question, ...after("w") }])], ports);
  const think = { id: "q", type: "sampling", prompt: "Hm?" };
  const model = async () => "Yes";
  const refused = {
    status: "failed",
    texts: [],
    errors: [{ step: "q", message: expect.stringContaining("caller has gone") }],
  };
  expect(await run(ask("q"), { parking: parking(), person: async () => ({}) })).toMatchObject(refused);
  expect(await run(think, { parking: parking(), model })).toMatchObject(refused);
  expect(await run(think, { parking: parking({ keepsModel: true }), model })).toMatchObject({ status: "waiting" });
  expect(await run(ask("q", { ask: "ann" }), { parking: parking() })).toMatchObject({ status: "waiting" });
});

test("a run with an open question is not parked", async () => {
  const { run, texts } = start([flow("main", [pause("w", "1h"), ask("q"), say("a", "a", after("q"))])], {
    parking: parking(),
    rounds: { form: true },
  });
  expect(await run.next()).toMatchObject({ status: "needs_input" });
  run.answer({ q: true });
  expect([(await run.next()).status, texts()]).toEqual(["waiting", ["a"]]);
});
