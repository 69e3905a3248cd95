import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { finish, flow, js, start } from "../testing/harness.ts";

const own = (more?) => ({ id: "own", type: "handler", name: "score", effect: "write", ...more });
const ending = (more, handle, options?) =>
  finish([flow("one", [own(more)])], { handler: async (_, input, context) => handle(input, context), ...options });
const NEEDS_N = { type: "object", required: ["n"], properties: { n: { type: "number" } } };

test("absent, null and a value stay apart, both ways", async () => {
  const handle = vi.fn((input) => ({ ...input, dropped: undefined }));
  const inputMapping = { a: "{{params.a}}", b: "{{params.b}}", c: "{{params.c}}" };
  const { output } = await ending({ inputMapping }, handle, { args: { b: null, c: 0 } });
  expect(handle.mock.calls[0][0]).toStrictEqual({ b: null, c: 0 });
  expect(output).toStrictEqual({ own: { b: null, c: 0 } });
});

test("an input that does not fit never reaches the handler", async () => {
  const handle = vi.fn();
  const { errors, done } = await ending({ inputMapping: { n: null }, inputSchema: NEEDS_N }, handle);
  expect(errors[0].message).toMatch(/"score" does not fit inputSchema: n: expected "number", but got null/);
  expect({ done, calls: handle.mock.calls }).toEqual({ done: undefined, calls: [] });
});

test.each([
  { given: { n: "1" }, want: "does not fit outputSchema: n: expected" },
  { given: undefined, want: "it returned nothing" },
  { given: { n: Number.NaN }, want: 'NaN at "n"' },
  { given: { n: 1, list: [undefined] }, want: "undefined in a list" },
  { given: { n: 1, map: new Map() }, want: 'a Map at "map"' },
])("a result is refused, and counts as done: $want", async ({ given, want }) => {
  expect(await ending({ outputSchema: NEEDS_N }, () => given)).toMatchObject({
    status: "failed",
    errors: [{ step: "own", message: expect.stringContaining(want) }],
    done: [{ step: "own" }],
  });
});

test("a handler cannot change another step's result", async () => {
  const steps = [js("list", "[1]"), own({ after: ["list"], inputMapping: { list: "{{steps.list.result}}" } })];
  const workflow = flow("one", steps, { output: { list: "{{steps.list.result}}" } });
  const { output } = await finish([workflow], { handler: async (_, input) => input.list.push(2) });
  expect(output).toEqual({ list: [1] });
});

test("it reaches Rocket.Chat, and a secret that it reads stays hidden", async () => {
  const env = [{ name: "KEY", secret: true, value: "hunter2" }];
  const posted = await ending({}, (_, { client, env }) => client.call("chat.postMessage", { text: env.KEY }), { env });
  expect(posted).toMatchObject({ texts: ["hunter2"], output: { own: { text: "[secret]" } } });
  const thrown = await ending({}, (_, { env }) => Promise.reject(new Error(`No ${env.KEY}`)), { env });
  expect(thrown.errors[0].message).toBe("No [secret]");
});

test("a cancelled call aborts its signal, while an abort of its own is a fault", async () => {
  const handler = (_name, _input, { signal }) => {
    queueMicrotask(() => run.cancel());
    return sleep(1e9, null, { signal });
  };
  const { run } = start([flow("one", [own()])], { handler });
  expect((await run.next()).errors).toEqual([{ message: "The call was cancelled." }]);
  const { errors } = await ending({}, () => AbortSignal.abort().throwIfAborted());
  expect(errors).toEqual([{ step: "own", message: expect.stringContaining("aborted") }]);
});

test("in a practice run it answers with its stand-in", async () => {
  expect((await ending({}, expect.unreachable, { standIn: () => "pinned" })).output).toEqual({ own: "pinned" });
});
