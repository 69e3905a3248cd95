import { afterEach, expect, test, vi } from "vitest";
import { createHost } from "../host.ts";
import { sample } from "../testing/plans.ts";
import { toolResultOf } from "./result.ts";
import { ANSWERED, WAITING } from "./rounds.ts";

vi.mock("../log.ts", async (original) => ({ ...(await original()), log: vi.fn() }));
afterEach(() => vi.useRealTimers());

async function open(more = {}) {
  const posted = [];
  const signals = [];
  const workspace = { call: async (_, { text }) => posted.push(text), self: async () => ({}) };
  const connect = () => (signal) => signals.push(signal) && workspace;
  const runner = await createHost(
    { plan: sample, root: "", loadClient: async () => ({ connect }), ...more },
    {},
  ).runner();
  const call = async (name, args = {}, caller = {}) =>
    toolResultOf(await runner.call({ name, args }, { signal: new AbortController().signal, ...caller }));
  return { posted, signals, call, resume: (token, answers, caller?) => call("resume_run", { token, answers }, caller) };
}

test.each([
  { given: { form: { n: "four" } }, want: /same token/ },
  { given: { other: { n: 4 } }, want: /other.*same token/ },
  { given: [], want: /keyed by request id/ },
  { given: undefined, want: /keyed by request id/ },
])("after the answers $given the token is still good", async ({ given, want }) => {
  const { call, resume, posted } = await open();
  const { token } = await call("relays");
  expect((await resume(token, given)).errors[0].message).toMatch(want);
  expect((await resume(token, { form: { n: 4 } })).status).toBe("ok");
  expect(posted).toEqual(["before", "n=4"]);
});

test("a token is good for one set of answers", async () => {
  const { call, resume, posted } = await open();
  const { token } = await call("thinks");
  const [first, second] = await Promise.all([1, 2].map(() => resume(token, { idea: "teal" })));
  expect([first.status, second, await resume(token, { idea: "teal" })]).toEqual(["ok", first, first]);
  expect((await resume(token, { idea: "red" })).errors[0].message).toMatch(/already used/);
  expect(posted).toEqual(["before", "teal"]);
});

test("a run that needs forms goes on only for a caller who has them", async () => {
  const { call, resume } = await open();
  const withForms = { person: async () => ({}) };
  const { token } = await call("both", {}, withForms);
  expect((await resume(token, { idea: "teal" })).errors[0].message).toMatch(/client that started it/);
  expect((await resume(token, { idea: "teal" }, withForms)).status).toBe("ok");
});

test("a call that is cancelled before its run starts writes nothing", async () => {
  const { call, posted } = await open();
  expect((await call("posts", {}, { signal: AbortSignal.abort() })).status).toBe("failed");
  expect(posted).toEqual([]);
});

test("a wrongly configured model fails, before any write, only the tools that need one", async () => {
  const { call, posted } = await open({ loadModel: () => Promise.reject(new Error("LLM_MODEL is not set.")) });
  expect(await call("thinks")).toEqual({ status: "failed", errors: [{ message: "LLM_MODEL is not set." }] });
  await call("posts");
  expect(posted).toEqual(["one", "two"]);
});

test("waiting runs and remembered results expire", async () => {
  const { call, resume, posted, signals } = await open();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const [answered, left] = [await call("thinks"), await call("thinks")];
  await resume(answered.token, { idea: "teal" });
  vi.advanceTimersByTime(ANSWERED.lifetimeMs);
  expect((await resume(answered.token, { idea: "teal" })).errors[0].message).toMatch(/expired/);
  expect(signals[1].aborted).toBe(false);
  vi.advanceTimersByTime(WAITING.lifetimeMs);
  expect((await resume(left.token, { idea: "teal" })).errors[0].message).toMatch(/expired/);
  expect([signals[1].aborted, posted]).toEqual([true, ["before", "before", "teal"]]);
});

test("past the limit, the run that has waited longest makes room", async () => {
  const { call, resume } = await open();
  const tokens = [];
  while (tokens.length <= WAITING.size) tokens.push((await call("thinks")).token);
  const statuses = await Promise.all(
    tokens.slice(0, 2).map(async (token) => (await resume(token, { idea: "teal" })).status),
  );
  expect([new Set(tokens).size, statuses]).toEqual([WAITING.size + 1, ["failed", "ok"]]);
});
