import { describe, expect, test } from "vitest";
import { SANDBOX_GLOBALS } from "./globals.ts";
import { createEvaluator } from "./sandbox.ts";
import { parseScript } from "./script.ts";

const evaluate = createEvaluator();
const run = (source, scope = {}) => evaluate(parseScript(source), scope);

describe("values", () => {
  const params = { names: ["z", "a"], nested: { n: 1 }, text: "a\0\ud800\u2028é😀", constructor: 2 };
  test.each([
    { given: "params.names.sort()", want: ["a", "z"] },
    { given: "params.text + ''", want: params.text },
    { given: "{ n: params.nested.n, none: params.absent?.x };", want: { n: 1 } },
    { given: "params.nested.hasOwnProperty('n') && params.constructor", want: 2 },
    { given: "params.absent", want: undefined },
    { given: "1 + 1 // two", want: 2 },
    { given: "const params = 3; return params", want: 3 },
    { given: "[new Set([1, 1]), new Map([['a', 1]]), new Date(0)]", want: [[1], { a: 1 }, "1970-01-01T00:00:00.000Z"] },
    {
      given: "const seen = {}; seen.constructor = 1; seen.toString = 2; return seen",
      want: { constructor: 1, toString: 2 },
    },
    { given: "try { const e = new Error(); e.name = 'Mine'; return e.name } catch { return 'refused' }", want: "Mine" },
    { given: "[toBase64('é😀'), fromBase64('w6k='), btoa('a')]", want: ["w6nwn5iA", "é", "YQ=="] },
    {
      given: "inZone('2027-01-03T23:30:00Z', 'Asia/Kolkata')",
      want: expect.objectContaining({ date: "2027-01-04", time: "05:00", weekday: 1 }),
    },
    { given: "fromZone('2027-07-01T09:00', 'Europe/Berlin')", want: "2027-07-01T07:00:00.000Z" },
    { given: "fromZone('2027-03-28T02:30', 'Europe/Berlin')", want: "2027-03-28T01:30:00.000Z" },
    { given: "fromZone('2027-10-31 02:30', 'Europe/Berlin')", want: "2027-10-31T00:30:00.000Z" },
    { given: "fromZone('2027-01-04', 'America/New_York')", want: "2027-01-04T05:00:00.000Z" },
    { given: "new Date(0).toLocaleDateString('de-DE', { timeZone: 'America/New_York' })", want: "31.12.1969" },
    {
      given: "[(1234.5).toLocaleString(), ...['b', 'C', 'á'].sort((a, b) => a.localeCompare(b))]",
      want: ["1,234.5", "á", "b", "C"],
    },
  ])("$given", async ({ given, want }) => expect(await run(given, { params })).toEqual(want));

  test.each([
    { given: "Number('x')", want: /NaN/ },
    { given: "({ when: new Date('x') })", want: /invalid date/ },
    { given: "'a'.trim", want: /function/ },
    { given: "null.a", want: /null/ },
    { given: "throw new Error('mine'); return 1", want: /mine/ },
    { given: "inZone(0, 'Mars/Base')", want: /inZone.*Mars\/Base/ },
    { given: "for (;;); return 1", want: /more than 1 s/ },
    { given: "new Uint8Array(2e8).length", want: /128 MB/ },
    { given: "const f = () => f() + 1; return f()", want: /stack overflow/ },
  ])("$given fails, and the next script runs", async ({ given, want }) => {
    await expect(run(given)).rejects.toThrow(want);
    expect(await run("1 + 1")).toBe(2);
  });

  test("scripts in realms of their own get different random numbers", async () => {
    const draws = await Promise.all(Array.from({ length: 200 }, () => run("try { return Math.random() } catch {}")));
    expect(new Set(draws).size).toBe(200);
  });

  test("every listed global exists, and nothing of the host does", async () => {
    const types = await run("names.filter((name) => !(name in globalThis))", { names: [...SANDBOX_GLOBALS] });
    expect(types).toEqual([]);
    expect(await run("(() => {}).constructor('return [typeof process, typeof require, typeof fetch]')()")).toEqual(
      Array(3).fill("undefined"),
    );
  });
});

describe("one script cannot change what another sees", () => {
  test.each([
    "globalThis",
    "Array.prototype",
    "JSON",
    "inZone",
    "Object.getPrototypeOf([].values())",
    "Object.getPrototypeOf([].values().map(String))",
    "Object.getPrototypeOf(function* () {})",
    "Object.getPrototypeOf((async () => {})())",
    "Object.getPrototypeOf(Uint8Array)",
    "Object.getPrototypeOf(''.matchAll(/a/g))",
  ])("through %s", async (target) => {
    expect(await run(`${target}.mark = 1; return ${target}.mark`)).toBe(1);
    expect(await run(`${target}.mark`)).toBeUndefined();
  });

  test("through a large value that the sandbox keeps", async () => {
    const scope = { list: Array.from({ length: 2000 }, (_, n) => ({ n })) };
    for (let round = 0; round < 3; round++) {
      expect(await run("list[0].n + list.length", scope)).toBe(2000);
      expect(await run("list.reverse(); return ++list[0].n", scope)).toBe(2000);
      expect(await run("try { list.pop() } catch {} return list.length", scope)).toBe(1999);
    }
  });
});
