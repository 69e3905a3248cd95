import { statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { flow, pause, say } from "../testing/plans.ts";
import { eventually, place } from "./testing/in-process.ts";

afterEach(() => vi.useRealTimers());

const on = (more?) => [{ type: "event", event: "IPostMessageSent", params: { text: "{{event.text}}" }, ...more }];
const echo = (more?, trigger?) => flow("echo", [say("a", "{{params.text}}")], { triggers: on(trigger), ...more });
const timer = (onConflict, duration = "1h") =>
  flow("timer", [say("on", "on {{params.text}}"), pause("w", duration, "on"), say("off", "off {{params.text}}", "w")], {
    triggers: [...on(), { type: "tool" }],
    singleton: onConflict && { key: "{{params.text[0]}}", onConflict },
  });
const alarm = (more?) =>
  flow("alarm", [say("a", "{{params.workflow}}: {{params.errors[0].message}}")], { triggers: [], ...more });
const failOn = (bad) => (text) => {
  if (text.startsWith(bad)) throw new Error("refused");
};
const logSize = (root) => statSync(join(root, "data/store.db-wal")).size;

function later(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
}

test("a delivery that comes twice runs once, on any server", async () => {
  const { serve, workspace } = place();
  const [one, two] = [await serve([echo()]), await serve([echo()])];
  const { runId } = await one.send({ text: "a" }, "d1");
  expect(await two.send({ text: "a" }, "d1")).toEqual({ status: "repeat", runId });
  await Promise.all([two.send({ text: "b" }), two.send({ text: "b" })]);
  await eventually(one.statuses).toEqual(["ok", "ok", "ok"]);
  expect(workspace.posted.sort()).toEqual(["a", "b", "b"]);
});

test("a filtered event, and an answer that only computes, write nothing to the store", async () => {
  const { serve, root, workspace } = place();
  const output = { prevent: "{{steps.t.result}}" };
  const judge = flow("judge", [{ id: "t", type: "transform", expression: "params.text.includes('spam')" }], {
    triggers: on({ when: "event.by !== self._id" }),
    output,
    answerAfter: ["t"],
  });
  const { send, ask, store } = await serve([judge]);
  await store.isServed();
  const before = logSize(root);
  expect(await send({ by: "bot" }, "d1")).toEqual({ status: "filtered" });
  expect(await ask({ text: "spam!" }, "d2")).toEqual({ status: "answered", output: { prevent: true } });
  await store.isServed();
  expect([logSize(root), workspace.self.mock.calls.length]).toEqual([before, 1]);
});

test("an event is to be sent again when `self` cannot be looked up", async () => {
  const { serve, workspace } = place();
  const { send } = await serve([echo({}, { when: "self._id" })]);
  workspace.self.mockRejectedValueOnce(new Error("down"));
  await expect(send({ text: "a" }, "d")).rejects.toThrow("down");
  expect(await send({ text: "a" }, "d")).toMatchObject({ status: "accepted" });
});

test("an answer comes once its steps have ended, and the others go on from the store", async () => {
  const { serve, workspace } = place();
  const workflows = [{ ...timer(), output: { reply: "{{steps.on.result.message.msg}}" }, answerAfter: ["on"] }];
  const first = await serve(workflows);
  expect(await first.ask({ text: "ann" })).toEqual({ status: "answered", output: { reply: "on ann" } });
  await eventually(first.statuses).toEqual(["waiting"]);
  await first.stop();
  later(3_600_000);
  await eventually((await serve(workflows)).statuses).toEqual(["ok"]);
  expect(workspace.posted).toEqual(["on ann", "off ann"]);
});

test("a run keeps the plan that it started with", async () => {
  const { serve, workspace } = place();
  const old = await serve([timer()]);
  expect(await old.call("timer", { text: "x" })).toEqual({
    status: "waiting",
    runId: expect.any(String),
    resumeAt: expect.any(String),
  });
  await old.stop();
  later(3_600_000);
  await eventually((await serve([echo()])).statuses).toEqual(["ok"]);
  expect(workspace.posted).toEqual(["on x", "off x"]);
});

test("a long wait needs a server that stays up, for as long as one does", async () => {
  const { serve, workspace } = place();
  const { call, statuses } = await serve([timer()], { http: false });
  expect((await call("timer", { text: "1" })).errors[0].message).toContain("--http");
  const server = await serve([timer()]);
  expect((await call("timer", { text: "2" })).status).toBe("waiting");
  await server.stop();
  expect((await call("timer", { text: "3" })).status).toBe("failed");
  expect([workspace.posted, await statuses()]).toEqual([["on 2"], ["waiting"]]);
});

test.each([
  ["skip", ["on a1", "on b1", "off a1", "off b1"], ["ok", "ok", "skipped"]],
  ["replace", ["on a1", "on b1", "on a2", "off b1", "off a2"], ["cancelled", "ok", "ok"]],
])("with singleton %s, one run of a key lives", async (onConflict, posted, ended) => {
  const { serve, workspace } = place();
  const { call, statuses } = await serve([timer(onConflict)]);
  for (const text of ["a1", "b1"]) await call("timer", { text });
  expect((await call("timer", { text: "a2" })).status).toBe(onConflict === "skip" ? "declined" : "waiting");
  expect((await call("timer", { text: null })).status).toBe("failed");
  later(3_600_000);
  await eventually(statuses).toEqual(ended);
  expect(workspace.posted).toEqual(posted);
});

test("a replaced run's write under way lands before the new run's first, and it starts no other", async () => {
  const { serve, workspace } = place();
  const { send, statuses, store } = await serve([timer("replace", "1ms")]);
  workspace.onPost = async (text) => {
    if (text !== "on a1") return;
    const { runId } = await send({ text: "a2" });
    await eventually(async () => (await store.get(runId)).status).not.toBe("waiting");
    for (let turns = 0; turns < 10; turns++) await store.isServed();
  };
  await send({ text: "a1" });
  await eventually(statuses).toEqual(["cancelled", "ok"]);
  expect(workspace.posted).toEqual(["on a1", "on a2", "off a2"]);
});

test("onFailure runs for a run that nobody watches, and for no other", async () => {
  const { serve, workspace, logged } = place();
  const strict = { type: "object", properties: { workflow: {}, errors: {} }, additionalProperties: false };
  const triggers = [...on(), { type: "tool" }];
  const { send, call, statuses } = await serve([echo({ onFailure: "alarm", triggers }), alarm({ params: strict })]);
  workspace.onPost = failOn("bad");
  expect((await call("echo", { text: "bad" })).status).toBe("failed");
  const { runId } = await send({ text: "bad" });
  await eventually(statuses).toEqual(["failed", "ok"]);
  expect(await send({})).toMatchObject({ status: "unfit" });
  await eventually(statuses).toEqual(["failed", "ok", "failed", "ok"]);
  expect(workspace.posted).toEqual([
    "echo: refused",
    expect.stringContaining("echo: text: {{event.text}} gives undefined"),
  ]);
  expect(logged()).toContain(`echo, on IPostMessageSent: run ${runId} ended failed. a: refused\n`);
});

test("a failing onFailure workflow starts no other", async () => {
  const { serve, workspace } = place();
  const { send, statuses } = await serve([echo({ onFailure: "alarm" }), alarm({ onFailure: "alarm" })]);
  workspace.onPost = failOn("");
  await send({ text: "a" });
  await eventually(statuses).toEqual(["failed", "failed"]);
});

test("a burst of 1,000 events on two servers loses no run and no update", async () => {
  const { serve, workspace } = place();
  const state = { name: "n", key: "{{params.text}}", default: 0, update: "{{state + 1}}" };
  const counts = flow("counts", [say("a", "{{params.text}}:{{state}}")], { triggers: on(), state });
  const servers = [await serve([counts]), await serve([counts])];
  const all = Array.from({ length: 1000 }, (_, n) => n);
  await Promise.all(all.map((n) => servers[n % 2].send({ text: n % 20 }, `d${n}`)));
  await expect.poll(() => workspace.posted.length, { timeout: 100_000 }).toBe(1000);
  expect(workspace.posted.sort()).toEqual(all.map((n) => `${n % 20}:${Math.floor(n / 20)}`).sort());
}, 120_000);

test("a stop lets the write under way end, and the next server goes on after it", async () => {
  const { serve, workspace } = place();
  const workflows = [timer(undefined, "0s")];
  const first = await serve(workflows);
  const stopped = new Promise((resolve) => {
    workspace.onPost = (text) => void (text === "on x" && resolve(first.stop()));
  });
  await first.send({ text: "x" });
  await stopped;
  expect(workspace.posted).toEqual(["on x"]);
  await eventually((await serve(workflows)).statuses).toEqual(["ok"]);
  expect(workspace.posted).toEqual(["on x", "off x"]);
});

test("a store that fails for a moment costs no run", async () => {
  const { serve, workspace, logged } = place();
  const { send, statuses, store } = await serve([echo()]);
  vi.spyOn(store, "commit").mockRejectedValueOnce(new Error("disk hiccup"));
  await send({ text: "a" });
  await eventually(statuses).toEqual(["ok"]);
  expect([workspace.posted, logged()]).toEqual([["a"], expect.stringContaining("disk hiccup")]);
});

test("ended runs are pruned after KEEP_RUNS", async () => {
  const { serve } = place();
  const first = await serve([echo()]);
  await first.send({ text: "a" });
  await eventually(first.statuses).toEqual(["ok"]);
  later(2 * 3_600_000);
  await expect(serve([echo()], { env: { KEEP_RUNS: "ever" } })).rejects.toThrow('KEEP_RUNS is "ever"');
  await serve([echo()], { env: { KEEP_RUNS: "1h" } });
  await eventually(first.statuses).toEqual([]);
});

test.each(["takeTurn", "commit"])(
  "a run that gives up on %s in a long outage is taken up, not failed",
  async (method) => {
    const { serve, workspace } = place();
    const server = await serve([
      echo({ triggers: [{ type: "tool" }], state: { name: "echo", key: "all", default: 0, update: "{{state + 1}}" } }),
    ]);
    const failing = vi.spyOn(server.store, method).mockRejectedValue(new Error("down"));
    const called = server.call("echo", { text: "a" });
    await eventually(() => failing.mock.calls.length).toBeGreaterThan(0);
    later(31_000);
    expect(await called).toMatchObject({
      status: "failed",
      errors: [{ message: expect.stringContaining("out of reach") }],
    });
    failing.mockRestore();
    later(11_000);
    await eventually(server.statuses).toEqual(["ok"]);
    expect([workspace.posted, await server.store.readState({ name: "echo", key: "all" })]).toEqual([
      ["a"],
      { value: 1 },
    ]);
  },
);

test("with no caller waiting, a write's result is kept through an outage of minutes", async () => {
  const { serve, workspace } = place();
  const server = await serve([echo()]);
  let failing;
  workspace.onPost = () => {
    failing = vi.spyOn(server.store, "commit").mockRejectedValue(new Error("down"));
  };
  await server.send({ text: "a" });
  await eventually(() => failing?.mock.calls.length ?? 0).toBeGreaterThan(0);
  later(300_000);
  failing.mockClear();
  await eventually(() => failing.mock.calls.length).toBeGreaterThan(1);
  failing.mockRestore();
  await eventually(server.statuses).toEqual(["ok"]);
  expect(workspace.posted).toEqual(["a"]);
});
