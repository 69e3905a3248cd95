import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Database } from "../store/sqlite/database.ts";
import { openSqliteStore } from "../store/sqlite/store.ts";
import { scratchFolder } from "../store/testing/folder.ts";
import { STORE_FILE } from "../store/variables.ts";
import { serverFixture } from "../testing/fixture.ts";
import { ask, flow, pause, planOf, say } from "../testing/plans.ts";
import { AUTHORIZATION, launchHttp, TOKEN, until } from "../testing/processes.ts";
import { eventually, hook } from "./testing/in-process.ts";

const post = (id, ...after) => ({ ...say(id, `{{params.n}} ${id}`, ...after), continueOnError: true });
const send = (id, ...after) => ({
  ...say(id, "", ...after),
  operationId: "chat.sendMessage",
  inputMapping: { message: { rid: "room", msg: `{{params.n}} ${id} {{item}}` } },
  forEach: [0, 1],
});
const triggers = (path) => [hook(path, { params: { n: "{{event.body.n}}" } }), { type: "tool" }];
const WRITES = ["a", "b", "safe 0", "safe 1", "c"];

const server = serverFixture(
  planOf(
    flow("job", [post("a"), post("b", "a"), send("safe", "a"), pause("w", "20ms", "safe"), post("c", "b", "w")], {
      triggers: triggers("job"),
      state: { name: "jobs", key: "all", default: 0, update: "{{state + 1}}", after: ["safe"] },
    }),
    flow("approves", [ask("q", { ask: "ann" }), say("a", "approved", "q")]),
    flow("plain", [say("a", "plain")]),
  ),
  { store: true },
);

async function setUp() {
  const DATA_DIR = scratchFolder();
  const env = { ...server.workspace.env, DATA_DIR, WEBHOOK_SECRET: TOKEN };
  const store = await openSqliteStore(DATA_DIR);
  const database = new Database(join(DATA_DIR, STORE_FILE));
  onTestFinished(() => store.close().then(() => database.close()));
  return {
    env,
    store,
    start: () => launchHttp(server.bundle.file, env),
    /** In place of ten seconds' wait. */
    lapseLeases: () => database.run("UPDATE runs SET wake_at = 0 WHERE status = 'running'"),
    live: async () => (await store.list({ limit: 99 })).filter(({ endedAt }) => !endedAt).length,
  };
}

const request = (url, body, headers?) =>
  fetch(url, { method: "POST", body: JSON.stringify(body), headers: { ...AUTHORIZATION, ...headers } });

test("killed at seeded points, a server makes each write exactly once, or reports it as unknown", async () => {
  const { workspace } = server;
  const { start, store, lapseLeases, live } = await setUp();
  const point = fc.record({ write: fc.nat(2 * WRITES.length - 1), when: fc.constantFrom("before", "after", 0, 3) });
  const points = [{ when: "accepted" }, ...(await fc.sample(point, { seed: 6, numRuns: 9 }))];

  for (const [round, { write, when }] of points.entries()) {
    lapseLeases();
    const { url, child, exitCode } = await start();
    const kill = () => child.kill("SIGKILL") && exitCode;
    let seen = 0;
    // A request that the workspace gets as the server dies has arrived, or was lost on its way.
    workspace.refuses = async () => when === "before" && seen++ >= write && (await kill()) !== undefined;
    workspace.onPost = () =>
      when !== "before" && seen++ === write && (when === "after" ? kill() : void setTimeout(kill, when));
    // As a sender does, it tries again whatever got no 202.
    for (let n = 0; n < 2 * (round + 1); n++)
      await request(`${url}/hooks/job`, { n }, { "idempotency-key": n }).catch(() => {});
    if (when === "accepted") kill();
    await exitCode;
  }
  Object.assign(workspace, { refuses() {}, onPost() {} });
  lapseLeases();
  const { url } = await start();
  for (let n = 0; n < 2 * points.length; n++) await request(`${url}/hooks/job`, { n }, { "idempotency-key": n });
  await eventually(live).toBe(0);

  const runs = await Promise.all((await store.list({ limit: 99 })).map(({ id }) => store.get(id)));
  expect(runs).toHaveLength(2 * points.length);
  expect(await store.readState({ name: "jobs", key: "all" })).toEqual({ value: runs.length });
  expect(workspace.posted).toEqual([...new Set(workspace.posted)]);
  const errors = runs.flatMap(({ input, result }) =>
    (result.errors ?? []).map((error) => ({ ...input.args, ...error })),
  );
  expect(errors.length).toBeGreaterThan(0);
  for (const error of errors)
    expect(error).toMatchObject({
      step: expect.stringMatching(/^[abc]$/),
      message: expect.stringContaining("outcome is unknown"),
    });
  const accounted = new Set([...workspace.posted, ...errors.map(({ n, step }) => `${n} ${step}`)]);
  expect(accounted).toEqual(new Set(runs.flatMap(({ input }) => WRITES.map((id) => `${input.args.n} ${id}`))));
}, 180_000);

test("on SIGTERM the write under way ends, nothing is in doubt, and the next start goes on at once", async () => {
  const { start, store, live } = await setUp();
  const { url, child, exitCode } = await start();
  const release = server.workspace.hold();
  await request(`${url}/hooks/job`, { n: 1 });
  await until(() => server.workspace.posted.length === 1);
  child.kill("SIGTERM");
  await until(() => fetch(`${url}/health`).then(() => false, Boolean));
  release();
  expect([await exitCode, server.workspace.posted, await store.isServed()]).toEqual([0, ["1 a"], false]);
  expect(await store.list({ limit: 1 })).toMatchObject([{ status: "waiting" }]);
  await start();
  await eventually(live).toBe(0);
  expect([server.workspace.posted.length, (await store.list({ limit: 1 }))[0].status]).toEqual([WRITES.length, "ok"]);
});

test("a question that a stdio server sent is answered while an --http server has the run", async () => {
  const { env, start, store, live } = await setUp();
  const { child, exitCode } = await start();
  const { call, client } = await server.open({ era: 2025, over: "stdio", env });
  expect(await call("approves")).toMatchObject({ status: "waiting" });
  await client.close();
  server.workspace.messages.get("m1").reactions = { ":white_check_mark:": { usernames: ["ann"] } };
  await eventually(live).toBe(0);
  expect(server.workspace.posted).toEqual([expect.stringContaining("Message of q"), "approved"]);
  child.kill("SIGKILL");
  await exitCode;
  expect(await store.isServed()).toBe(false);
});

test("a stdio server opens the store only for a call that needs it", async () => {
  const DATA_DIR = join(scratchFolder(), "data");
  const { call, names } = await server.open({ era: 2025, over: "stdio", env: { DATA_DIR } });
  expect([await names(), (await call("plain")).status, existsSync(DATA_DIR)]).toEqual([
    ["job", "approves", "plain"],
    "ok",
    false,
  ]);
  expect([(await call("job", { n: 1 })).status, existsSync(DATA_DIR)]).toEqual(["ok", true]);
});
