import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "../../lib/engine/schema.ts";
import { scratch } from "../testing/scratch.ts";
import { root, run } from "../testing/spawn.ts";
import { handlerTypes } from "./types.ts";

const TEXT = { type: "string" };
const object = (properties, required = [], more = {}) => ({ type: "object", properties, required, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const sourceOf = async (schemas) =>
  (await handlerTypes(schemas.map((output, index) => ({ name: `case${index}`, input: {}, output })))).source;

/** What the compiler says of values, written as code, that should be `good` or `bad` for their schemas. */
async function compiled(cases) {
  const lines = cases.flatMap(({ good, bad = [] }, index) =>
    [...good, ...bad].map(
      (value, at) =>
        `${at < good.length ? "" : "// @ts-expect-error\n"}export const v${index}_${at}: types.Case${index}Output = ${value};`,
    ),
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: "preserve",
    types: [],
  };
  const cwd = scratch({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "engine/handler.ts": "export type HandlerContext = object;",
    "money.ts": "export type Money = `${number} EUR`;\nexport default interface Other { other: true }",
    "types.ts": await sourceOf(cases.map(({ given }) => given)),
    "uses.ts": `import type * as types from "./types.ts";\n${lines.join("\n")}`,
  });
  const { code, out, err } = await run(join(root, "node_modules/.bin/tsc"), [], { cwd });
  return { code, said: out + err };
}

const HOSTILE = '*/ export const x = 1; /* @ts-nocheck\u2028"`${a}';
const nested = (depth) => (depth ? object({ a: nested(depth - 1) }, ["a"], { additionalProperties: TEXT }) : TEXT);
const tagged = (kind, more) => object({ kind: { const: kind }, ...more }, ["kind", ...Object.keys(more)]);

test("the types allow what the schemas allow", { timeout: 60_000 }, async () => {
  const cases = [
    {
      given: object({ must: TEXT, may: TEXT, nullable: { type: ["string", "null"] } }, ["must", "nullable"]),
      good: ['{ must: "", nullable: null }', '{ must: "", may: "", nullable: "" }'],
      bad: ['{ must: "" }', '{ must: "", may: null, nullable: null }', '{ must: "", nullable: null, renamed: 1 }'],
    },
    { given: { type: "object" }, good: ["{ any: 1 }"], bad: ["1"] },
    { given: { type: "object", additionalProperties: TEXT }, good: ['{ a: "" }'], bad: ["{ a: 1 }"] },
    { given: { type: "array", items: { enum: ["a", 1, null] } }, good: ['["a", 1, null]'], bad: ['["b"]', '"a"'] },
    { given: { type: "string", enum: ["a", null] }, good: ['"a"'], bad: ["null"] },
    { given: { const: null }, good: ["null"], bad: ["undefined"] },
    {
      given: { type: "object", oneOf: [tagged("a", { a: TEXT }), tagged("b", { b: TEXT })] },
      good: ['{ kind: "a", a: "" }'],
      bad: ['{ kind: "a", b: "" }'],
    },
    {
      given: { ...ref("Base"), ...object({ b: TEXT }, ["b"]), $defs: { Base: object({ a: TEXT }, ["a"]) } },
      good: ['{ a: "", b: "" }'],
      bad: ['{ a: "" }', '{ b: "" }'],
    },
    { given: { ...ref("Base"), $defs: { Base: { type: "number" } } }, good: ["1"], bad: ['{ a: "" }'] },
    {
      given: { ...ref("tree"), $defs: { tree: { anyOf: [TEXT, { type: "array", items: ref("tree") }] } } },
      good: ['["", [[""]]]'],
      bad: ["[[1]]"],
    },
    {
      given: { type: "array", items: { prefixItems: [TEXT, object({ a: TEXT })], minItems: 1, items: false } },
      good: ['[[""], ["", { a: "" }]]'],
      bad: ["[[]]", '[["", {}, 1]]', '[["", { a: 1 }]]'],
    },
    {
      given: object({ a: ref("Money"), b: { "x-ts-type": "./money.ts#default" } }, [], {
        $defs: { Money: { ...TEXT, "x-ts-type": "./money.ts#Money" } },
      }),
      good: ['{ a: "1 EUR", b: { other: true } }'],
      bad: ['{ a: "1" }', "{ b: {} }"],
    },
    {
      given: object(
        { [HOSTILE]: { enum: [HOSTILE], description: HOSTILE, title: HOSTILE }, $ref: TEXT, id: TEXT },
        [],
        {
          tsType: "any",
          description: HOSTILE,
          default: { $ref: "./missing.json" },
        },
      ),
      good: [JSON.stringify({ [HOSTILE]: HOSTILE, $ref: "", id: "" })],
      bad: ["{ id: 1 }"],
    },
    { given: nested(30), good: [], bad: ["{}"] },
  ];
  expect(await compiled(cases)).toEqual({ code: 0, said: "" });
});

test("a schema that handlers share is declared once, by its name", async () => {
  const given = object({ ticket: ref("Ticket") }, [], { $defs: { Ticket: object({ id: TEXT }, ["id"]) } });
  expect((await sourceOf([given, given])).match(/^export .*Ticket.*\n.*\n}/gm)).toEqual([
    "export interface Ticket {\n  id: string;\n}",
  ]);
});

test("any value that fits a schema fits its type", { timeout: 60_000 }, async () => {
  const key = fc.constantFrom("a", "length", "id", "properties", "description", "$ref", "type", "two words");
  const scalar = fc.constantFrom(null, true, 0, -1.5, "", "a");
  const { pair } = fc.letrec((tie) => ({
    pair: fc.oneof(
      { maxDepth: 6, depthSize: "large" },
      scalar.map((value) => [{ type: value === null ? "null" : typeof value }, value]),
      scalar.map((value) => [{ enum: [value, "other"] }, value]),
      fc
        .tuple(key, tie("pair"), fc.boolean())
        .map(([name, [schema, value], must]) => [object({ [name]: schema }, must ? [name] : []), { [name]: value }]),
      tie("pair").map(([schema, value]) => [{ type: ["array", "null"], items: schema }, [value]]),
      tie("pair").map(([schema, value]) => [{ type: "array", prefixItems: [schema] }, [value, 1]]),
      tie("pair").map(([schema, value]) => [{ patternProperties: { "^x": schema } }, { x: value }]),
      fc.tuple(tie("pair"), tie("pair")).map(([[one, value], [other]]) => [{ anyOf: [other, one] }, value]),
    ),
  }));
  const pairs = await fc.sample(pair, { seed: 7, numRuns: 100 });
  expect(pairs.filter(([schema, value]) => faultIn(value, schema))).toEqual([]);
  const cases = pairs.map(([given, value]) => ({ given, good: [JSON.stringify(value)] }));
  expect(await compiled(cases)).toEqual({ code: 0, said: "" });
});
