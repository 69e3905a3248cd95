import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { api, ask, finish, flow, js, range, say, start } from "./testing/harness.ts";

const each = { forEach: "{{params.list}}" };
const callEach = (more?) => ({
  id: "each",
  type: "call",
  workflow: "inner",
  inputMapping: { item: "{{item}}" },
  effect: "write",
  ...each,
  ...more,
});

test("a pool is as wide as it may be, and results keep list order", async () => {
  let [now, most] = [0, 0];
  async function onCall({ n }) {
    most = Math.max(most, ++now);
    for (const _ of range(7 - (n % 7))) await tick();
    now--;
  }
  const { output } = await finish(
    [flow("pool", [api("a", "read", { n: "{{n}}" }, { ...each, as: "n", outputPath: "n" })])],
    { args: { list: range(50) }, onCall },
  );
  expect([most, output]).toEqual([16, { a: range(50) }]);
});

test.each([
  { given: [say("a", "x", each), "text"], want: /needs a list, but got "text"/ },
  { given: [say("a", "x", each), undefined], want: /needs a list, but got undefined/ },
  { given: [say("a", "x", { ...each, maxItems: 2 }), range(3)], want: /3 items, more than maxItems \(2\)/ },
  { given: [say("a", "x", { ...each, effect: "destructive" }), range(101)], want: /maxItems \(100\)/ },
])("a loop fails before its first item: $want", async ({ given: [step, list], want }) => {
  const { errors, sent } = await finish([flow("refused", [step])], { args: list ? { list } : {} });
  expect([errors[0].message, sent]).toEqual([expect.stringMatching(want), []]);
});

test("an empty loop succeeds, even a destructive one", async () => {
  const result = await finish([flow("empty", [say("a", "x", { ...each, effect: "destructive" })])], {
    args: { list: [] },
  });
  expect(result).toMatchObject({ status: "ok", output: { a: [] } });
});

test("a failed message stops those that wait behind it", async () => {
  const result = await finish([flow("stops", [say("a", "{{item}}", each)])], {
    args: { list: ["one", "bad", "three"] },
  });
  expect(result).toMatchObject({
    errors: [{ step: "a", item: 1, message: "refused" }],
    done: [{ step: "a", items: [0] }],
    texts: ["one"],
  });
});

test("with continueOnError, failed items are null and the dependents run", async () => {
  const steps = [
    say("a", "{{item}}", { ...each, continueOnError: true, outputPath: "text" }),
    js("b", "steps.a", { after: ["a"] }),
  ];
  const errors = [{ step: "a", item: 1, message: "refused" }];
  expect(await finish([flow("goes_on", steps)], { args: { list: ["one", "bad", "three"] } })).toMatchObject({
    status: "partial",
    output: { b: { result: ["one", null, "three"], status: "error", errors } },
    errors,
  });
});

test("a failure in one called item stops that item alone, or all", async () => {
  const inner = flow("inner", [
    say("first", "{{params.item}}"),
    say("second", "then {{params.item}}", { after: ["first"] }),
  ]);
  const args = { list: ["one", "bad", "three"] };
  const errors = [{ step: "each", item: 1, message: "inner.first: refused" }];
  expect(await finish([flow("outer", [callEach({ continueOnError: true })]), inner], { args })).toMatchObject({
    status: "partial",
    errors,
    texts: ["one", "then one", "three", "then three"],
  });
  expect(await finish([flow("outer", [callEach()]), inner], { args })).toMatchObject({
    status: "failed",
    errors,
    done: [{ step: "each", items: [0] }],
  });
});

test("messages to different rooms go out together", async () => {
  let [now, most] = [0, 0];
  async function onCall() {
    most = Math.max(most, ++now);
    await tick();
    now--;
  }
  const dm = (who) => api("a", "chat.postMessage", { channel: `@u{{${who}}}`, text: "hi" });
  await finish([flow("outer", [callEach()]), flow("inner", [dm("params.item")])], { args: { list: range(8) }, onCall });
  expect(most).toBe(8);
});

test("each room gets its messages in list order, through calls, inner loops and questions", async () => {
  const item = fc.record({ room: fc.constantFrom("#a", "#b", "id-a"), ticks: fc.nat(5) });
  const post = (n, more) =>
    api("post", "chat.postMessage", { channel: "{{params.item.room}}", ticks: "{{params.item.ticks}}", n }, more);
  const look = api("look", "read", { ticks: "{{5 - params.item.ticks}}" });
  const bodies = fc.constantFrom(
    [look, post("{{params.item.n}}", { after: ["look"] })],
    [look, post("{{params.item.n + item}}", { after: ["look"], forEach: [0, 0.5] })],
    [look, ask("sure", { after: ["look"] }), post("{{params.item.n}}", { after: ["sure"] })],
  );
  const property = fc.property(
    fc.array(item, { minLength: 1 }),
    bodies,
    fc.integer({ min: 1, max: 4 }),
    async (items, steps, concurrency) => {
      const { run, sent } = start([flow("outer", [callEach({ concurrency })]), flow("inner", steps)], {
        args: { list: items.map((one, n) => ({ ...one, n })) },
        rounds: { form: true },
        async onCall({ ticks }) {
          for (const _ of range(ticks)) await tick();
        },
      });
      let outcome = await run.next();
      if (outcome.status === "needs_input") {
        run.answer(Object.fromEntries(outcome.requests.toReversed().map(({ id }) => [id, true])));
        outcome = await run.next();
      }
      expect(outcome.status).toBe("ok");
      for (const room of ["a", "b"]) {
        const order = sent.filter(({ channel }) => channel?.endsWith(room)).map(({ n }) => n);
        expect(order).toEqual(order.toSorted((a, b) => a - b));
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
