import { expect, test } from "vitest";
import { UnknownOutcome } from "../../../lib/engine/stop.ts";
import { flow, pause, say } from "../testing/plans.ts";
import { eventually, hook, place } from "./testing/in-process.ts";

const triggers = [hook("go", { params: { text: "{{event.text}}" } })];
const pair = (more?) => flow("pair", [say("a", "a"), say("b", "b {{params.text}}", "a")], { triggers, ...more });

async function failedOnce(workflow, error) {
  const here = place();
  const server = await here.serve([workflow]);
  here.workspace.onPost = (text) => text.startsWith("b") && Promise.reject(error);
  const { runId } = await server.send({ text: "x\u001b[2J" });
  await eventually(server.statuses).toEqual(["failed"]);
  here.workspace.onPost = () => {};
  return { ...here, ...server, runId };
}

test("a failed run is listed, shown step by step, and retried from where it failed", async () => {
  const { runs, runId, statuses, workspace } = await failedOnce(pair(), new Error("no\nroom"));
  expect((await runs()).text).toMatch(new RegExp(`^ID .*\n${runId} +pair +/hooks/go +\\S+Z +failed$`));
  expect((await runs("list", "--status", "ok")).text).toBe("No runs.");
  expect(JSON.parse((await runs("--json", "--workflow", "pair")).text)).toMatchObject([{ id: runId }]);
  const { text } = await runs("show", runId);
  expect(text).toMatch(/\na +ok +{"message":{"msg":"a"}}\nb +error +no room$/);
  expect(text).not.toContain("\u001b");

  expect(await runs("retry", runId)).toEqual({ code: 0, text: `Run ${runId} goes on now.` });
  await eventually(statuses).toEqual(["ok"]);
  expect(workspace.posted).toEqual(["a", "b x\u001b[2J"]);
  expect(await runs("retry", runId)).toEqual({ code: 1, text: expect.stringContaining("is ok") });
});

test("a write whose outcome is unknown is repeated only on request", async () => {
  const { runs, runId, statuses } = await failedOnce(pair(), new UnknownOutcome("lost"));
  expect((await runs("show", runId)).text).toMatch(/\nb +unknown +lost/);
  expect(await runs("retry", runId)).toEqual({
    code: 1,
    text: expect.stringMatching(/repeat them: b\..*--repeat-writes/),
  });
  await runs("retry", runId, "--repeat-writes");
  await eventually(statuses).toEqual(["ok"]);
});

test.each([
  [0, "ok", 1],
  [1, "failed", 1],
])("after %i other updates, a retry that has read the state ends %s", async (others, status, value) => {
  const state = { name: "n", key: "all", default: 0, update: "{{state + 1}}", after: ["b"] };
  const { runs, runId, send, statuses, store } = await failedOnce(pair({ state }), new Error("no"));
  const ended = Array(others).fill("ok");
  if (others) await send({ text: "y" });
  await eventually(statuses).toEqual(["failed", ...ended]);
  await runs("retry", runId);
  await eventually(statuses).toEqual([status, ...ended]);
  expect(await store.readState({ name: "n", key: "all" })).toEqual({ value });
});

test("a waiting run is cancelled", async () => {
  const { serve, runs } = place();
  const { send, statuses } = await serve([flow("naps", [pause("w", "1h")], { triggers })]);
  const { runId } = await send({ text: "" });
  await eventually(async () => (await runs("show", runId)).text).toMatch(/waiting until.*\nw +started +{"until"/s);
  expect([(await runs("cancel", runId)).code, await statuses()]).toEqual([0, ["cancelled"]]);
  expect(await runs("cancel", runId)).toEqual({ code: 1, text: expect.stringContaining("ended already") });
});

test("a running one starts no further write, and raises no alarm", async () => {
  const { serve, runs, workspace } = place();
  const { send, store, stop } = await serve([pair({ onFailure: "pair" })]);
  workspace.onPost = async () => runs("cancel", (await store.list({ limit: 1 }))[0].id);
  const commit = store.commit;
  const fenced = new Promise((resolve) => {
    store.commit = (...given) => commit(...given).then((isHeld) => isHeld || resolve());
  });
  await send({ text: "" });
  await fenced;
  await stop();
  expect([workspace.posted, JSON.parse((await runs("--json")).text)]).toMatchObject([["a"], [{ status: "cancelled" }]]);
});

test.each([
  [["show"], 2, "with a run's id"],
  [["stop", "x"], 2, "npm run runs -- cancel ID"],
  [["--status", "done"], 2, "one of running, waiting"],
  [["--limit", "0"], 2, "whole number"],
  [["--all"], 2, "--all"],
  [["show", "x"], 1, 'No run has the id "x"'],
  [["--help"], 0, "--repeat-writes"],
])("%j exits with %i", async (args, code, text) => {
  expect(await place().runs(...args)).toEqual({ code, text: expect.stringContaining(text) });
});
