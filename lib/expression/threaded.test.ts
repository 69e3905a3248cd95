import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseScript } from "./script.ts";

const outdir = mkdtempSync(join(tmpdir(), "gantry-test-"));
let evaluate;
const run = (source, scope = {}, signal?) => evaluate(parseScript(source), scope, signal);

beforeAll(async () => {
  const entryPoints = ["threaded.ts", "sandbox-worker.ts"].map((file) => join(import.meta.dirname, file));
  await build({
    entryPoints,
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    outExtension: { ".js": ".mjs" },
  });
  evaluate = (await import(join(outdir, "threaded.mjs"))).createThreadedEvaluator();
});
afterAll(() => rmSync(outdir, { recursive: true }));

test.each([
  { given: "new Array(4e9).indexOf(1)", want: /more than 1 s/ },
  { given: "new Uint8Array(2e8).length", want: /128 MB/ },
])("$given fails, and the script that waits behind it runs", async ({ given, want }) => {
  const [runaway, next] = await Promise.allSettled([run(given), run("Math.abs(-2)")]);
  expect([runaway.reason.message, next.value]).toEqual([expect.stringMatching(want), 2]);
});

test("each of many scripts gets its own reply", async () => {
  const numbers = Array.from({ length: 1000 }, (_, n) => n);
  expect(await Promise.all(numbers.map((n) => run("Math.abs(-n)", { n })))).toEqual(numbers);
});

test("a long chain of scripts lets a cancel through", async () => {
  const cancel = new AbortController();
  await run("1");
  setImmediate(() => cancel.abort(new Error("cancelled")));
  const chain = async () => {
    for (let n = 0; n < 500; n++) await run("Math.abs(n)", { n }, cancel.signal);
  };
  await expect(chain()).rejects.toThrow("cancelled");
});
