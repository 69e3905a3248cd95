import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { put, scratch } from "../../generator/testing/scratch.ts";
import { stampOf } from "./stamp.mjs";

test.each<{ change: string; make(folder: string): void; stale: boolean }>([
  { change: "an edit", make: (folder) => put(folder, { "lib/a/b.ts": "edited" }), stale: true },
  { change: "a new source", make: (folder) => put(folder, { "config.json": "" }), stale: true },
  { change: "a deleted file", make: (folder) => rmSync(join(folder, "lib/a/b.ts")), stale: true },
  { change: "an older file", make: (folder) => utimesSync(join(folder, "lib/a/b.ts"), 1, 1), stale: true },
  { change: "test code", make: (folder) => put(folder, { "lib/b.test.ts": "", "lib/testing/c.ts": "" }), stale: false },
  { change: "another folder", make: (folder) => put(folder, { "docs/a.md": "" }), stale: false },
])("after $change, stale is $stale", ({ make, stale }) => {
  const folder = scratch({ "lib/a/b.ts": "" });
  const before = stampOf(["lib", "config.json"], folder);
  make(folder);
  expect(stampOf(["lib", "config.json"], folder) !== before).toBe(stale);
});
