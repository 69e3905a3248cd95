import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { HELD_FOR_AN_ANSWER_MS } from "./await-turn.ts";
import { MemoryStates } from "./states.ts";
import { calls, finish, flow, js, range, say, start } from "./testing/harness.ts";

const counting = (steps, state?, name = "main") =>
  flow(name, [js("next", "state + 1"), ...steps], {
    state: {
      name: "count",
      key: "{{params.who ?? 'all'}}",
      default: 0,
      update: "{{steps.next.result}}",
      after: ["next"],
      ...state,
    },
  });
const valuesOf = (states) => Object.fromEntries(states.entries().map(({ key, value }) => [key, value]));
const post = (text) => say("post", text, { after: ["next"] });
const AFTER_POST = { after: ["next", "post"] };

test("runs with one key take turns, in whatever order their requests end", async () => {
  const callers = fc.array(fc.constantFrom("ann", "bob"), { maxLength: 12 });
  await fc.assert(
    fc.property(callers, fc.scheduler(), async (whos, scheduler) => {
      const states = new MemoryStates();
      const onCall = () => scheduler.schedule(Promise.resolve());
      const runs = whos.map((who) => finish([counting([post("hi")], AFTER_POST)], { states, onCall, args: { who } }));
      await scheduler.waitFor(Promise.all(runs));
      const counts = whos.map((who) => [who, whos.filter((one) => one === who).length]);
      expect(valuesOf(states)).toEqual(Object.fromEntries(counts));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the update is stored before the other steps end, and whatever becomes of them", async () => {
  const states = new MemoryStates();
  const onCall = () => vi.waitUntil(() => valuesOf(states).all === 1, { timeout: 20_000, interval: 1 });
  const { errors } = await finish([counting([post("bad")])], { states, onCall });
  expect([errors, valuesOf(states)]).toEqual([[{ step: "post", message: "refused" }], { all: 1 }]);
});

test.each([
  ["fails", [post("bad")], AFTER_POST],
  ["fails and goes on", [{ ...post("bad"), continueOnError: true }], AFTER_POST],
  [
    "is skipped",
    [{ id: "if", type: "conditional", condition: "false", thenStep: ["post"] }, say("post", "x", { after: ["if"] })],
    AFTER_POST,
  ],
  ["gives nothing to store", [], { update: "{{steps.next.result.missing}}" }],
])("nothing is stored, and the turn ends, when a step of the update %s", async (_, steps, state) => {
  const states = new MemoryStates([{ name: "count", key: "all", value: 5 }]);
  await finish([counting(steps, state)], { states });
  expect((await finish([counting([])], { states })).output).toEqual({ next: 6 });
});

test("a value is forgotten once its ttl has passed since its last update", async () => {
  let now = 0;
  const ports = { clock: { now: () => now }, states: new MemoryStates([], () => now) };
  const counts = [];
  for (const minutes of [0, 50, 100, 160]) {
    now = minutes * 60_000;
    counts.push((await finish([counting([], { ttl: "1h" })], ports)).output.next);
  }
  expect(counts).toEqual([1, 2, 3, 1]);
});

test("workflows share a state by its name, through a loop of calls too, and a reader takes no turn", async () => {
  const states = new MemoryStates();
  const loop = flow("main", [calls("each", "count", {}, { forEach: range(30) })]);
  const { texts } = await finish([loop, counting([post("n{{steps.next.result}}")], AFTER_POST, "count")], { states });
  expect(texts).toEqual(range(30).map((n) => `n${n + 1}`));
  await states.take({ name: "count", key: "all" }, "", new AbortController().signal);
  expect((await finish([counting([], { update: undefined })], { states })).output).toEqual({ next: 31 });
  expect((await finish([counting([], { name: "other" })], { states })).output).toEqual({ next: 1 });
});

test("an item that waits for a turn does not hold back the round that the holder needs", async () => {
  const think = { id: "idea", type: "sampling", prompt: "Hm?" };
  const states = new MemoryStates();
  const workflows = [
    flow("main", [calls("each", "count", {}, { forEach: [0, 1] })]),
    counting([think], { after: ["next", "idea"] }, "count"),
  ];
  const { run } = start(workflows, { states, rounds: { form: false } });
  for (let next = await run.next(); next.status === "needs_input"; next = await run.next())
    run.answer({ [next.requests[0].id]: "So" });
  expect(valuesOf(states)).toEqual({ all: 2 });
});

test("a run that is cancelled in the queue gives up its place", async () => {
  const states = new MemoryStates();
  const slot = { name: "count", key: "all" };
  await states.take(slot, "", new AbortController().signal);
  const [first, second] = [start([counting([])], { states }), start([counting([])], { states })];
  await new Promise(setImmediate);
  first.run.cancel();
  states.release(slot, "");
  expect([(await first.run.result).status, (await second.run.result).output]).toEqual(["failed", { next: 1 }]);
});

test.each([
  [0, "ok", 1],
  [1, "failed", 1],
])("a run whose caller is slow lends its turn: after %i other updates it ends %s", async (others, status, value) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const states = new MemoryStates();
  const steps = [{ id: "idea", type: "sampling", prompt: "Hm?" }, say("post", "x", { after: ["idea"] })];
  const { run, texts } = start([counting(steps, AFTER_POST)], { states, rounds: { form: false } });
  await run.next();
  vi.advanceTimersByTime(HELD_FOR_AN_ANSWER_MS);
  if (others) await finish([counting([])], { states });
  run.answer({ idea: "So" });
  expect([(await run.result).status, texts().length, valuesOf(states)]).toEqual([status, 1 - others, { all: value }]);
});
