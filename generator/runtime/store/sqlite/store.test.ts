import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { openStore } from "../open.ts";
import { scratchFolder } from "../testing/folder.ts";
import { describeStore, runOf } from "../testing/suite.ts";
import { STORE_FILE } from "../variables.ts";
import { Database } from "./database.ts";
import { SCHEMA_VERSION } from "./schema.ts";
import { openSqliteStore } from "./store.ts";

afterEach(() => vi.useRealTimers());

describeStore("the embedded store", () => {
  const folder = scratchFolder();
  vi.useFakeTimers({ toFake: ["Date"] });
  return { open: () => openSqliteStore(folder), now: Date.now, pass: (ms) => vi.setSystemTime(Date.now() + ms) };
});

test("a store of a newer version is refused, and left as it is", async () => {
  const file = join(scratchFolder(), STORE_FILE);
  const newer = new Database(file);
  newer.exec(`CREATE TABLE future (x); PRAGMA user_version = ${SCHEMA_VERSION + 1}`);
  newer.close();
  const before = readFileSync(file);
  await expect(openSqliteStore(join(file, ".."))).rejects.toThrow(/schema version 2.*Upgrade Gantry/);
  expect(readFileSync(file)).toEqual(before);
});

test("a file that is no store is named, and left as it is", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, STORE_FILE), "notes ".repeat(100));
  await expect(openSqliteStore(folder)).rejects.toThrow(/store\.db cannot be opened: .*not a database.*DATA_DIR/);
  expect(readFileSync(join(folder, STORE_FILE), "utf8")).toBe("notes ".repeat(100));
});

test("DATA_DIR counts from the server's folder, and the store is its owner's alone", async () => {
  const root = scratchFolder();
  await (await openStore(root, { DATA_DIR: "deep/down" })).close();
  expect(statSync(join(root, "deep/down", STORE_FILE)).mode & 0o077).toBe(0);
  await expect(openStore(root, { DATABASE_URL: "postgres://localhost/x" })).rejects.toThrow("postgres: true");
});

test("a write that fails takes no other of its transaction with it", async () => {
  const store = await openSqliteStore(scratchFolder());
  const broken = runOf("b", { plan: { id: "own", text: "{}" }, input: 1n });
  const outcomes = await Promise.allSettled([runOf("a"), broken, runOf("c")].map((run) => store.add(run, false)));
  expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await store.list({ limit: 9 })).toHaveLength(2);
  expect(await store.plan("own")).toBeUndefined();
  await store.close();
  await expect(store.list({ limit: 9 })).rejects.toThrow("closed");
});
