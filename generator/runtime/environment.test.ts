import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readEnvironment } from "./environment.ts";

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "gantry-env-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

test.each([
  { name: "a clean file", given: 'T_A=1\n# A note\nT_B="é #2"\n' },
  { name: "BOM and CRLF", given: '\uFEFFT_A=1\r\n\r\n# A note\r\nT_B="é #2"\r\n' },
  { name: "tabs", given: '\tT_A\t=\t1\t\n\t\n\t# A note\nT_B=\t"é #2"\n' },
  { name: "spaces", given: '  T_A = 1  \n  \n  # A note\n  T_B= "é #2"\n' },
  { name: "empty values and a last comment", given: 'T_C=\nT_A=1\nT_D= \nT_B="é #2"\n# T_A=3' },
  { name: "export and a stray line", given: 'export T_A=1 # one\nstray\nT_B="é #2"' },
])("reads $name", async ({ given }) => {
  writeFileSync(join(root, ".env"), given);
  const { T_A, T_B } = await readEnvironment(root);
  expect([T_A, T_B]).toEqual(["1", "é #2"]);
});

test("the process's variables win, and need no file", async () => {
  vi.stubEnv("T_A", "process");
  expect((await readEnvironment(root)).T_A).toBe("process");
  writeFileSync(join(root, ".env"), "T_A=file");
  expect((await readEnvironment(root)).T_A).toBe("process");
});

test("an empty variable hides no other", async () => {
  vi.stubEnv("T_A", "");
  writeFileSync(join(root, ".env"), "T_A=file\nT_B=");
  const env = await readEnvironment(root);
  expect([env.T_A, "T_B" in env]).toEqual(["file", false]);
});

test("a folder named .env is passed over", async () => {
  mkdirSync(join(root, ".env"));
  expect((await readEnvironment(root)).PATH).toBe(process.env.PATH);
});
