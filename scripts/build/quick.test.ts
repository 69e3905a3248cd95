import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { QUICK_BUNDLE, runQuick } from "./quick.mjs";

function build() {
  const folder = mkdtempSync(join(tmpdir(), "gantry-quick-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = "(module) => { module.exports = { main: async ([, code]) => Number(code) }; }";
  writeFileSync(join(folder, QUICK_BUNDLE), source);
  return folder;
}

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
