import { describe, expect, onTestFinished, test } from "vitest";
import { LEASE_MS } from "../store.ts";

const OK = { result: { status: "ok" } };
const FAILED = { result: { status: "failed", errors: [{ message: "no" }] } };
const CANCELLED = { status: "failed", errors: [{ message: "cancelled" }] };
const ODD = "nul\0 lone\ud800 'quote' 名前 😀";
const slot = { name: "counts", key: ODD };

export const runOf = (id, more = {}) => ({
  id,
  workflow: "flow",
  trigger: "tool",
  input: { args: { text: ODD } },
  plan: { id: "plan-1", text: '{"plan":1}' },
  exclusive: [],
  ...more,
});
const keyed = (id, onConflict, more?) => runOf(id, { exclusive: [{ key: "k", onConflict }], ...more });
const ids = (runs) => runs.map(({ id }) => id);

/**
 * What every store must do. `newPlace()` gives an empty place for one test: `open()` connects to it as another process
 * would, `now()` is its time, and `pass(ms)` lets that much time go by.
 */
export function describeStore(name, newPlace) {
  async function setUp() {
    const place = await newPlace();
    async function open() {
      const store = await place.open();
      onTestFinished(() => store.close());
      return store;
    }
    const [store, other] = await Promise.all([open(), open()]);
    const hold = async (run) => (await store.add(run, true)).lease;
    return { ...place, open, store, other, hold };
  }

  describe(name, () => {
    test("a run comes back as it was added, to one claimant, oldest first", async () => {
      const { store, other } = await setUp();
      for (const id of ["c", "a", "b"]) await store.add(runOf(id), false);
      const [first] = await other.claim(1);
      expect(first).toMatchObject({ id: "c", workflow: "flow", trigger: "tool", epoch: 1, retries: 0, entries: [] });
      expect(first.input).toEqual({ args: { text: ODD } });
      expect(await other.plan(first.planId)).toBe('{"plan":1}');
      const claims = await Promise.all([store.claim(5), other.claim(5)]);
      expect(ids(claims.flat()).sort()).toEqual(["a", "b"]);
      expect(await store.claim(5)).toEqual([]);
    });

    test("a delivery that two servers add at once makes one run, also after that has ended", async () => {
      const { store, other } = await setUp();
      const both = await Promise.all([store, other].map((one, n) => one.add(runOf(`r${n}`, { delivery: "d" }), false)));
      expect(both.map(({ status }) => status).sort()).toEqual(["added", "repeat"]);
      const [run] = await store.claim(5);
      await store.commit(run, { leave: OK });
      expect(await other.add(runOf("late", { delivery: "d" }), false)).toEqual({ status: "repeat", id: run.id });
      expect(await store.list({ limit: 5 })).toHaveLength(1);
    });

    test("a burst is judged run by run, in its order", async () => {
      const { store, hold } = await setUp();
      const own = (id, key, onConflict) => runOf(id, { exclusive: [{ key, onConflict }] });
      await Promise.all(["a", "b", "c"].map((key) => hold(own(`old-${key}`, key, "skip"))));
      const plain = Array.from({ length: 250 }, (_, n) => runOf(`r${n}`, { delivery: `d${n}` }));
      const burst = [
        [runOf("first", { plan: { id: "plan-2", text: "{}" } }), { status: "added", replaced: [] }],
        [own("skips", "a", "skip"), { status: "skipped", by: "old-a" }],
        [own("waits", "b", "wait"), { status: "busy" }],
        [own("replaces", "c", "replace"), { status: "added", replaced: ["old-c"] }],
        [own("late", "c", "skip"), { status: "skipped", by: "replaces" }],
        ...plain.map((run) => [run, { status: "added", replaced: [] }]),
        [runOf("again", { delivery: "d249" }), { status: "repeat", id: "r249" }],
      ];
      expect(await Promise.all(burst.map(([run]) => store.add(run, false)))).toEqual(burst.map(([, want]) => want));
      expect(ids(await store.claim(999))).toEqual(["first", "replaces", ...ids(plain)]);
      expect(await store.get("skips")).toMatchObject({ status: "skipped", endedAt: expect.any(Number) });
    });

    test("a parked run is due at its time, with its entries in their first order", async () => {
      const { store, other, hold, now, pass } = await setUp();
      const lease = await hold(runOf("r"));
      await store.commit(lease, { entries: [["z", { status: "started" }]] });
      const entries = [
        ["a", { status: "ok", result: null }],
        ["z", { status: "ok", result: ODD }],
      ];
      const wakeAt = (await now()) + 3_600_000;
      await store.commit(lease, { entries, leave: { wakeAt } });
      expect(await store.get("r")).toMatchObject({ status: "waiting", wakeAt });
      await pass(3_000_000);
      expect(await other.claim(5)).toEqual([]);
      await pass(600_000);
      expect(await other.claim(5)).toMatchObject([{ id: "r", epoch: 2, entries: entries.toReversed() }]);
    });

    test("a renewed lease holds, and a lapsed one is taken over and can write nothing", async () => {
      const { store, other, hold, pass } = await setUp();
      const lease = await hold(runOf("r"));
      await store.takeTurn(lease, slot, "h");
      await pass(LEASE_MS * 0.6);
      expect(await store.renew([lease])).toEqual([]);
      await pass(LEASE_MS * 0.6);
      expect(await other.claim(5)).toEqual([]);
      await pass(LEASE_MS);
      const [taken] = await other.claim(5);
      expect(taken.epoch).toBeGreaterThan(lease.epoch);

      const releases = [{ slot, holder: "h", update: { value: 1 } }];
      expect(await store.commit(lease, { entries: [["a", { status: "ok" }]], releases, leave: OK })).toBe(false);
      expect(await store.renew([lease])).toEqual(["r"]);
      expect(await store.takeTurn(lease, { name: "other", key: "" }, "h")).toEqual({ status: "lost" });
      expect(await other.get("r")).toMatchObject({ status: "running", entries: [] });
      expect(await other.readState(slot)).toBeUndefined();
    });

    test("one holder has a turn, and an update is stored once", async () => {
      const { store, other, hold } = await setUp();
      const [one, two] = [await hold(runOf("one")), await hold(runOf("two"))];
      expect(await store.takeTurn(one, slot, "h")).toEqual({ status: "taken" });
      expect(await store.takeTurn(one, slot, "h")).toEqual({ status: "taken" });
      expect(await store.takeTurn(one, slot, "inner")).toEqual({ status: "busy" });
      expect(await other.takeTurn(two, slot, "h")).toEqual({ status: "busy" });
      expect(await other.takeTurn(two, { ...slot, key: "nul" }, "h")).toEqual({ status: "taken" });

      const changes = { releases: [{ slot, holder: "h", update: { value: [ODD] } }] };
      await store.commit(one, changes);
      expect(await other.takeTurn(two, slot, "h")).toMatchObject({ status: "taken", stored: { value: [ODD] } });
      await other.commit(two, { releases: [{ slot, holder: "h", update: { value: null } }] });
      await store.commit(one, changes);
      expect(await store.readState(slot)).toMatchObject({ value: null });
    });

    test("servers that count at once lose no update", async () => {
      const { store, other } = await setUp();
      async function count(one, id) {
        const { lease } = await one.add(runOf(id), true);
        let turn = { status: "busy" };
        while (turn.status === "busy") turn = await one.takeTurn(lease, slot, "h");
        const update = { value: (turn.stored?.value ?? 0) + 1 };
        await one.commit(lease, { releases: [{ slot, holder: "h", update }], leave: OK });
      }
      await Promise.all(Array.from({ length: 20 }, (_, n) => count(n % 2 ? store : other, `r${n}`)));
      expect(await store.readState(slot)).toMatchObject({ value: 20 });
    });

    test("a crashed run keeps its turn, and is claimed by a server that has no room", async () => {
      const { store, other, hold, pass } = await setUp();
      await store.add(runOf("queued"), false);
      await store.takeTurn(await hold(runOf("holder")), slot, "h");
      await pass(LEASE_MS * 2);
      const waiter = await hold(runOf("waiter"));
      expect(await store.takeTurn(waiter, slot, "h")).toEqual({ status: "busy" });
      const claimed = await other.claim(0);
      expect(ids(claimed)).toEqual(["holder"]);
      await other.commit(claimed[0], { leave: FAILED });
      expect(await store.takeTurn(waiter, slot, "h")).toEqual({ status: "taken" });
    });

    test("a value expires, but not under its holder", async () => {
      const { store, hold, now, pass } = await setUp();
      const lease = await hold(runOf("r"));
      await store.takeTurn(lease, slot, "a");
      const update = { value: 7, expiresAt: (await now()) + 5000 };
      await store.commit(lease, { releases: [{ slot, holder: "a", update }] });
      await store.takeTurn(lease, slot, "b");
      await pass(5000);
      await store.prune(0);
      expect(await store.readState(slot)).toBeUndefined();
      expect(await store.takeTurn(lease, slot, "b")).toMatchObject({ stored: { value: 7 } });
      await store.commit(lease, { releases: [{ slot, holder: "b" }] });
      expect(await store.takeTurn(lease, slot, "c")).toEqual({ status: "taken" });
    });

    test("a key that a live run has skips a new one, or holds it back, until that ends", async () => {
      const { store, other, hold } = await setUp();
      const lease = await hold(keyed("first", "skip"));
      const second = keyed("second", "skip", { delivery: "d" });
      expect(await other.add(second, false)).toEqual({ status: "skipped", by: "first" });
      expect(await other.add(keyed("third", "wait", { delivery: "e" }), false)).toEqual({ status: "busy" });
      expect(await other.claim(5)).toEqual([]);
      expect(await other.get("second")).toMatchObject({ status: "skipped" });
      await store.commit(lease, { leave: OK });
      expect(await other.add({ ...second, id: "again" }, false)).toEqual({ status: "repeat", id: "second" });
      expect(await other.add(keyed("third", "wait", { delivery: "e" }), false)).toMatchObject({ status: "added" });
    });

    test("of runs that replace each other at once, one stays live", async () => {
      const { store, other, hold } = await setUp();
      const lease = await hold(keyed("old", "replace"));
      const added = await Promise.all([store, other, store].map((one, n) => one.add(keyed(`r${n}`, "replace"), false)));
      expect(added.flatMap(({ replaced }) => replaced)).toContain("old");
      expect(await store.commit(lease, {})).toBe(false);
      expect(await store.list({ status: "cancelled", limit: 9 })).toHaveLength(3);
      expect(await store.claim(9)).toHaveLength(1);
    });

    test("a cancelled run frees its lease, turn and key, and a retry keeps its entries but some", async () => {
      const { store, other, hold } = await setUp();
      const lease = await hold(keyed("r", "skip"));
      await store.takeTurn(lease, slot, "h");
      await store.commit(lease, { entries: ["a", "b"].map((address) => [address, { status: "ok" }]) });
      expect(await other.retry("r", [])).toBe("not-failed");
      expect(await other.cancel("r", CANCELLED)).toBe(true);
      expect(await other.cancel("r", CANCELLED)).toBe(false);
      expect(await store.commit(lease, {})).toBe(false);
      expect(await store.get("r")).toMatchObject({ status: "cancelled", result: CANCELLED });

      const next = await hold(keyed("next", "skip"));
      expect(await store.takeTurn(next, slot, "h")).toEqual({ status: "taken" });
      expect(await other.retry("r", ["b"])).toEqual({ conflict: "next" });
      await store.commit(next, { leave: OK });
      expect(await other.retry("r", ["b"])).toBe("retried");
      expect(await store.commit(lease, {})).toBe(false);
      expect(await store.claim(5)).toMatchObject([{ id: "r", retries: 1, entries: [["a", { status: "ok" }]] }]);
      expect(await store.commit(lease, {})).toBe(false);
    });

    test("runs are listed newest first, and only ended ones are pruned, with their plans", async () => {
      const { store, hold, now, pass } = await setUp();
      const old = runOf("old", { workflow: "other", plan: { id: "plan-0", text: "{}" } });
      await store.commit(await hold(old), { entries: [["a", { status: "ok" }]], leave: FAILED });
      await store.add(runOf("live"), false);
      await pass(60_000);
      await store.commit(await hold(runOf("new")), { leave: OK });
      expect(ids(await store.list({ limit: 2 }))).toEqual(["new", "live"]);
      expect(ids(await store.list({ workflow: "other", limit: 9 }))).toEqual(["old"]);
      expect(ids(await store.list({ status: "failed", limit: 9 }))).toEqual(["old"]);

      await store.prune((await now()) - 30_000);
      expect(ids(await store.list({ limit: 9 }))).toEqual(["new", "live"]);
      expect([await store.plan("plan-0"), await store.plan("plan-1")]).toEqual([undefined, '{"plan":1}']);
      await store.add(old, false);
      expect(await store.get("old")).toMatchObject({ entries: [] });
    });

    test("a schedule's mark never falls", async () => {
      const { store, other } = await setUp();
      expect(await store.mark("daily")).toBeUndefined();
      expect(await store.mark("daily", 1_800_000_000_000)).toBe(1_800_000_000_000);
      expect(await other.mark("daily", 5)).toBe(1_800_000_000_000);
    });

    test("it is served for as long as one who announced it is open", async () => {
      const { store, other, open } = await setUp();
      const third = await open();
      expect(await Promise.all([store.isServed(), other.isServed()])).toEqual([false, false]);
      await Promise.all([other.announce(), third.announce()]);
      expect([await store.isServed(), await other.isServed()]).toEqual([true, true]);
      await other.close();
      expect(await store.isServed()).toBe(true);
      await third.close();
      await expect.poll(() => store.isServed()).toBe(false);
    });
  });
}
