import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../generator/testing/scratch.ts";
import { QUICK_BUNDLE, runQuick } from "./quick.mjs";

const build = () =>
  scratch({ [QUICK_BUNDLE]: "(module) => { module.exports = { main: async ([, code]) => Number(code) }; }" });

test("only a run that succeeds leaves a cache", async () => {
  const folder = build();
  expect(await runQuick(folder, ["check", "1"])).toBe(1);
  expect(readdirSync(folder)).toEqual([QUICK_BUNDLE]);
  expect(await runQuick(folder, ["check", "0"])).toBe(0);
  expect(readdirSync(folder)).toEqual(["check.cache", QUICK_BUNDLE]);
  expect(await runQuick(folder, ["check", "2"])).toBe(2);
});

test("a cache that V8 rejects is replaced", async () => {
  const folder = build();
  writeFileSync(join(folder, "check.cache"), "of another Node");
  expect(await runQuick(folder, ["check", "0"])).toBe(0);
  expect(readFileSync(join(folder, "check.cache"), "latin1")).not.toBe("of another Node");
});
