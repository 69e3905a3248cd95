import { randomBytes } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { LEASE_MS } from "../store.ts";
import { describeStore, runOf } from "../testing/suite.ts";
import { Database } from "./database.ts";
import { LOCK_CLASS, PLANS_LOCK } from "./locks.ts";
import { openPostgresStore } from "./store.ts";
import { bin, postgresFixture, slowClock, sql } from "./testing/fixture.ts";

const OK = { result: { status: "ok" } };
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function open(url, project = "test") {
  const store = await openPostgresStore(url, project);
  onTestFinished(() => store.close());
  return store;
}

describe.skipIf(!bin)("with PostgreSQL", () => {
  const postgres = postgresFixture();

  describeStore("the shared store", async () => {
    const url = await postgres.newDatabase();
    return { open: () => openPostgresStore(url, "test"), ...(await slowClock(url)) };
  });

  test("servers that start at once on an empty database all come up, and no run is claimed twice", async () => {
    const url = await postgres.newDatabase();
    const stores = await Promise.all(Array.from({ length: 6 }, () => open(url)));
    await Promise.all(Array.from({ length: 60 }, (_, n) => stores[n % 6].add(runOf(`r${n}`), false)));
    const claimed = (await Promise.all(stores.map((store) => store.claim(20)))).flat();
    expect(claimed.map(({ id }) => id).sort()).toEqual(Array.from({ length: 60 }, (_, n) => `r${n}`).sort());
    await Promise.all(claimed.map((run) => stores[0].commit(run, { leave: OK })));
    expect(await sql(url, "TABLE gantry_queue.job")).toEqual([]);
  });

  test("a crashed server's run goes first, and renewed leases take no place", async () => {
    const url = await postgres.newDatabase();
    const { pass } = await slowClock(url);
    const store = await open(url);
    await store.add(runOf("queued"), false);
    const { lease } = await store.add(runOf("alive"), true);
    await store.add(runOf("crashed"), true);
    await pass(LEASE_MS * 2);
    await store.renew([lease]);
    expect([...(await store.claim(1)), ...(await store.claim(1))]).toMatchObject([{ id: "crashed" }, { id: "queued" }]);
  });

  test("no lease lapses until the database has been up for a while", async () => {
    const url = await postgres.newDatabase();
    const { pass, now } = await slowClock(url);
    const [{ started }] = await sql(url, "SELECT pg_postmaster_start_time() AS started");
    await pass(started - (await now()) - LEASE_MS * 2);
    const store = await open(url);
    await store.add(runOf("r"), true);
    await pass(LEASE_MS * 2);
    expect(await store.claim(5)).toEqual([]);
    await pass(LEASE_MS);
    expect(await store.claim(5)).toMatchObject([{ id: "r" }]);
  });

  test("long keys and addresses, and a wait until the last date, are stored", async () => {
    const store = await open(await postgres.newDatabase());
    const long = randomBytes(20_000).toString("hex");
    const slot = { name: "s", key: long };
    const { lease } = await store.add(runOf("r"), true);
    await store.takeTurn(lease, slot, "h");
    const entries = [[`\0${long}`, { status: "ok" }]];
    const releases = [{ slot, holder: "h", update: { value: 1 } }];
    await store.commit(lease, { entries, releases, leave: { wakeAt: 8.64e15 } });
    expect(await store.get("r")).toMatchObject({ entries, wakeAt: 8.64e15 });
    expect([await store.readState(slot), await store.claim(5)]).toEqual([{ value: 1 }, []]);
  });

  test("a run whose job cannot be queued is not stored, and a queue that fails is not taken for an empty one", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    await sql(url, "ALTER TABLE gantry_queue.job_common RENAME TO gone");
    await expect(store.add(runOf("r"), false)).rejects.toThrow("gantry_queue.job_common");
    await expect(store.claim(5)).rejects.toThrow("gantry_queue.job_common");
    expect(await store.list({ limit: 5 })).toEqual([]);
  });

  test("a commit that parks a run may be sent again, as after a lost reply", async () => {
    const store = await open(await postgres.newDatabase());
    const { lease } = await store.add(runOf("r"), true);
    const park = () => store.commit(lease, { leave: { wakeAt: 4e12 } });
    expect([await park(), await park()]).toEqual([true, true]);
    await store.cancel("r", { status: "failed" });
    expect(await park()).toBe(false);
  });

  test("runs that wait to be added hold up no renewal and no commit", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    const { lease } = await store.add(runOf("r"), true);
    const blocker = new Database(url);
    const { query, close } = await blocker.connect();
    await query("SELECT pg_advisory_lock($1, $2)", LOCK_CLASS, PLANS_LOCK);
    const burst = Promise.all(Array.from({ length: 30 }, (_, n) => store.add(runOf(`r${n}`), false)));
    expect([await store.renew([lease]), await store.commit(lease, { leave: OK })]).toEqual([[], true]);
    close();
    await Promise.all([burst, blocker.close()]);
    expect(await store.claim(99)).toHaveLength(30);
  });

  test.each(["before", "during"])("through a crash, leases hold, and so does an announcement %s it", async (when) => {
    const url = await postgres.newDatabase();
    const [store, other] = [await open(url), await open(url)];
    if (when === "before") await store.announce();
    const { lease } = await store.add(runOf("r"), true);
    await postgres.cluster.stop("crash");
    await expect(store.commit(lease, {})).rejects.toThrow(/^PostgreSQL: \w/);
    await store.announce();
    await postgres.cluster.start();
    await eventually(() => store.commit(lease, {})).toBe(true);
    await eventually(() => other.isServed()).toBe(true);
  });

  test("a newer schema, another project's store and a narrow encoding are refused", async () => {
    const url = await postgres.newDatabase();
    await open(url, "first");
    await expect(open(url, "second")).rejects.toThrow(/belongs to the project "first".*database of its own/);
    await sql(url, "UPDATE gantry.store SET version = 2");
    await expect(open(url, "first")).rejects.toThrow(/schema version 2.*Upgrade Gantry/);
    await expect(open(await postgres.newDatabase("ENCODING LATIN1 TEMPLATE template0"))).rejects.toThrow("UTF8");
  });

  test.each([
    ["hunter2", "password authentication failed"],
    ["hunter2@x", "password authentication failed"],
    ["PORT/hunter2", "%2F"],
    ["PORT?hunter2", "%3F"],
    ["PORT#hunter2", "%23"],
    ["hunter2%", "DATABASE_URL"],
  ])("the wrong password %s is not quoted", async (password, want) => {
    // Misread, the user and the password's start still name this cluster.
    const right = postgres.cluster.urlOf("postgres");
    const url = right.replace(/gantry:.*@/, `127.0.0.1:${password.replace("PORT", new URL(right).port)}@`);
    const { message } = await open(url).catch((error) => error);
    expect(message).toContain(want);
    expect(message).not.toContain("hunter2");
  });
});
