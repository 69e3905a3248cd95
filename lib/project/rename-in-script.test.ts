import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseScript } from "../expression/script.ts";
import { renameInScript } from "./rename-in-script.ts";

const rename = (source, to, within = ["params"]) => renameInScript(parseScript(source), { within, from: "a", to });

const READS = [
  ["params.a + params.ab", "params.b + params.ab"],
  ["(params) /* a. */ ['a']", "(params) /* a. */ .b"],
  ["(params ?? params)?.[`a`]", "(params ?? params)?.b"],
  ["const { a } = params; return a", "const { b: a } = params; return a"],
  ["let a; ({ a = 0 } = params); return a", "let a; ({ b: a = 0 } = params); return a"],
  ["(({ a } = params) => a)()", "(({ b: a } = params) => a)()"],
  ["const p = params, q = p; return q.a", "const p = params, q = p; return q.b"],
  ["const { ab, ...rest } = params; return rest.a", "const { ab, ...rest } = params; return rest.b"],
  [
    "['a' in params, Object.hasOwn(params, 'a'), params.hasOwnProperty('a')]",
    '["b" in params, Object.hasOwn(params, "b"), params.hasOwnProperty("b")]',
  ],
];

test.each(READS)("renames %s", (given, want) => expect(rename(given, "b")).toBe(want));

test.each([
  "'params.a' // params.a",
  "[{ a: 1 }].map((params) => params.a)",
  "let p = params; p = { a: 1 }; return p.a",
  "other.params.a + params.x.a + params[a]",
  "const p = params || p; return p.x",
])("leaves %s", (given) => expect(rename(given, "b")).toBe(given));

test("follows a path through nested patterns", () => {
  const given =
    "const { form: { result } } = steps, { result: { a } } = steps.form; return result.a + steps.x.result.a";
  expect(rename(given, "b", ["steps", "form", "result"])).toBe(
    given.replace("{ a }", "{ b: a }").replace("n result.a", "n result.b"),
  );
});

test("renames a variable, unless another would take its place", () => {
  expect(rename("[{ a }, a.a, [1].map((a) => a)]", "b", [])).toBe("[{ a: b }, b.a, [1].map((a) => a)]");
  expect(() => rename("[1].map((b) => a + b)", "b", [])).toThrow("already has a `b`");
});

test("a script gives the same value after any rename", async () => {
  const run = (source, params) => new Function("params", parseScript(source).body)(params);
  const names = fc.string({ minLength: 1 }).filter((name) => name !== "ab" && !(name in Object.prototype));
  await fc.assert(
    fc.property(fc.constantFrom(...READS), names, ([source], to) => {
      expect(run(rename(source, to), { [to]: 7, ab: 1 })).toEqual(run(source, { a: 7, ab: 1 }));
    }),
    { seed: 1 },
  );
});
