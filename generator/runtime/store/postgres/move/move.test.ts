import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Database } from "../../sqlite/database.ts";
import { openSqliteStore } from "../../sqlite/store.ts";
import { scratchFolder } from "../../testing/folder.ts";
import { runOf } from "../../testing/suite.ts";
import { STORE_FILE } from "../../variables.ts";
import { openPostgresStore } from "../store.ts";
import { bin, postgresFixture } from "../testing/fixture.ts";
import { assertNothingLeft } from "./left-behind.ts";
import { moveStore } from "./move.ts";
import { Source } from "./source.ts";

const slot = { name: "counts", key: "nul\0 名前" };
const keyed = (id) => runOf(id, { exclusive: [{ key: "k", onConflict: "skip" }] });
const everyRun = async (store) => Promise.all((await store.list({ limit: 999 })).map(({ id }) => store.get(id)));

async function count(store, id, value) {
  const { lease } = await store.add(runOf(id, { delivery: id }), true);
  await store.takeTurn(lease, slot, "h");
  await store.commit(lease, {
    releases: [{ slot, holder: "h", update: { value } }],
    leave: { result: { status: "ok" } },
  });
}

test.each([
  ["a live run", (store) => store.add(runOf("live"), false)],
  ["a state", (store) => count(store, "counts", 1)],
])("an embedded store is not left behind once it has %s", async (_, fill) => {
  const folder = scratchFolder();
  const store = await openSqliteStore(folder);
  onTestFinished(() => store.close());
  await store.add(runOf("ended"), false);
  await store.cancel("ended", { status: "failed" });
  assertNothingLeft(join(folder, STORE_FILE));
  await fill(store);
  expect(() => assertNothingLeft(join(folder, STORE_FILE))).toThrow(/still has unfinished runs or state.*move-store/);
});

describe.skipIf(!bin)("moving an embedded store", () => {
  const postgres = postgresFixture();

  async function setUp() {
    const [embedded, folder, url] = [scratchFolder(), scratchFolder(), await postgres.newDatabase()];
    const [old, store] = [await openSqliteStore(embedded), await openPostgresStore(url, "test")];
    onTestFinished(() => store.close().then(() => old.close()));
    await count(old, "ended", ["\0", 1]);
    const file = join(folder, STORE_FILE);
    /** The driver keeps a closed file open in this process, so the tests move a copy. */
    function copy() {
      const database = new Database(join(embedded, STORE_FILE));
      database.run("VACUUM INTO ?", file);
      database.close();
    }
    return { old, store, folder, copy, move: (more?) => moveStore({ file, url, project: "test", ...more }) };
  }

  test("runs, waits, keys, turns, state and marks arrive, once, and the file serves no more", async () => {
    const { old, store, folder, copy, move } = await setUp();
    const wakeAt = Date.now() + 3_600_000;
    const parked = (await old.add(keyed("parked"), true)).lease;
    const entries = ["z", "a"].map((address) => [address, { status: "ok", result: "\0" }]);
    await old.commit(parked, { entries, leave: { wakeAt } });
    await Promise.all(Array.from({ length: 150 }, (_, n) => old.add(runOf(`queued${n}`), false)));
    await old.takeTurn((await old.add(runOf("crashed"), true)).lease, slot, "h");
    await old.mark("daily", 5);
    copy();

    expect(await move()).toEqual({ runs: 153, live: 152, values: 1, schedules: 1, clashes: 0 });
    expect(await move()).toBeUndefined();
    expect((await everyRun(store)).slice(1)).toEqual((await everyRun(old)).slice(1));
    expect([await store.mark("daily"), await store.plan("plan-1")]).toEqual([5, '{"plan":1}']);
    expect(await store.add(keyed("late"), false)).toEqual({ status: "skipped", by: "parked" });
    expect(await store.add(runOf("again", { delivery: "ended" }), false)).toEqual({ status: "repeat", id: "ended" });
    const [crashed] = await store.claim(0);
    expect(await store.takeTurn(crashed, slot, "other")).toEqual({ status: "busy" });
    expect(await store.takeTurn(crashed, slot, "h")).toEqual({ status: "taken", stored: { value: ["\0", 1] } });
    expect(await store.claim(999)).toHaveLength(150);
    await expect(openSqliteStore(folder)).rejects.toThrow("was moved to PostgreSQL");
  });

  test.each(["begun", "ended"])("a move that broke off once it had %s is finished by the next", async (stage) => {
    const { store, folder, copy, move } = await setUp();
    copy();
    const { mark } = Source.prototype;
    const spy = vi.spyOn(Source.prototype, "mark").mockImplementation(function (given) {
      if (given === "begun") mark.call(this, given);
      if (given === stage) throw new Error("power cut");
    });
    await expect(move()).rejects.toThrow("power cut");
    spy.mockRestore();
    await expect(openSqliteStore(folder)).rejects.toThrow("was moved to PostgreSQL");
    await move();
    expect([await everyRun(store), await store.readState(slot)]).toMatchObject([
      [{ id: "ended" }],
      { value: ["\0", 1] },
    ]);
  });

  test("what PostgreSQL has is never overwritten, and a served database is left alone", async () => {
    const { store, copy, move } = await setUp();
    copy();
    await count(store, "theirs", 7);
    await expect(move()).rejects.toThrow(/Nothing was moved.*already has 1 .*--keep-existing/);
    expect(await everyRun(store)).toHaveLength(1);
    expect(await move({ keepExisting: true })).toMatchObject({ runs: 1, values: 0, clashes: 1 });
    expect(await store.readState(slot)).toEqual({ value: 7 });

    const other = await setUp();
    other.copy();
    await other.store.announce();
    await expect(other.move()).rejects.toThrow("an --http server uses DATABASE_URL");
    await (await openSqliteStore(other.folder)).close();
  });
});
