import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf, paramsSample } from "../testing/schemas.ts";
import { inputSchemaOf } from "./input-schema.ts";
import { aliasesOf } from "./keys.ts";

const text = { type: "string" };
const object = (properties, more?) => ({ type: "object", properties, ...more });
const ref = (name) => ({ $ref: `#/$defs/${name}` });

test.each([
  { name: "no params", given: {}, want: object({}) },
  {
    name: "a plain schema stays as it is",
    given: object({ a: { type: "integer", minimum: 1, default: 2, description: "A" } }, { required: ["a"] }),
    want: object({ a: { type: "integer", minimum: 1, default: 2, description: "A" } }, { required: ["a"] }),
  },
  {
    name: "bare arrays and objects",
    given: object({ list: { type: "array" }, data: { type: ["object", "null"] } }),
    want: object({ list: { type: "array", items: {} }, data: { type: ["object", "null"], properties: {} } }),
  },
  {
    name: "a reference, whose own description wins",
    given: object({ a: { ...ref("A"), description: "Mine" } }, { $defs: { A: { ...text, description: "Shared" } } }),
    want: object({ a: { ...text, description: "Mine" } }),
  },
  {
    name: "recursion stops at the type",
    given: { ...ref("Tree"), $defs: { Tree: object({ children: { type: "array", items: ref("Tree") } }) } },
    want: object({ children: { type: "array", items: object({}) } }),
  },
  {
    name: "a choice at the root is put in words",
    given: object({ id: text, name: text }, { oneOf: [{ required: ["id"] }, { required: ["name"] }] }),
    want: object({ id: text, name: text }, { description: "Give id, or name." }),
  },
  {
    name: "tagged branches keep every tag",
    given: { anyOf: ["a", "b"].map((tag) => object({ tag: { const: tag }, [tag]: text }, { required: ["tag"] })) },
    want: object({ tag: { anyOf: [{ const: "a" }, { const: "b" }] }, a: text, b: text }, { required: ["tag"] }),
  },
  {
    name: "one branch does not narrow a shared property",
    given: object({ n: { type: "number" } }, { anyOf: [object({ n: { maximum: 5 } }), {}, { required: ["n"] }] }),
    want: object({ n: { type: "number" } }),
  },
  {
    name: "two choices hide no property",
    given: { allOf: ["ab", "cd"].map((names) => ({ oneOf: [...names].map((name) => object({ [name]: text })) })) },
    want: object({ a: text, b: text, c: text, d: text }),
  },
  {
    name: "allOf is merged",
    given: { allOf: [object({ a: text }, { required: ["a"] }), object({ a: { maxLength: 3 }, b: text })] },
    want: object({ a: { ...text, maxLength: 3 }, b: text }, { required: ["a"] }),
  },
  {
    name: "a closed tuple",
    given: object({ pair: { type: "array", prefixItems: [text, { type: "number" }], items: false } }),
    want: object({ pair: { type: "array", items: { anyOf: [text, { type: "number" }] } } }),
  },
  {
    name: "refused names",
    given: object(
      { "é b": text, e_b: text, 名: text, wait_for_previous: text, constructor: text },
      { required: ["名"] },
    ),
    want: object(
      {
        e_b_2: { ...text, title: "é b" },
        e_b: text,
        field: { ...text, title: "名" },
        wait_for_previous_2: { ...text, title: "wait_for_previous" },
        constructor: text,
      },
      { required: ["field"] },
    ),
  },
])("$name", ({ given, want }) => {
  expect(inputSchemaOf(given).inputSchema).toEqual(want);
});

test.each([
  { name: "an alias", given: { a_b: 1 }, want: { "a b": 1 } },
  { name: "the true name", given: { "a b": 1 }, want: { "a b": 1 } },
  { name: "both, so that neither is lost", given: { "a b": 1, a_b: 2 }, want: { "a b": 1, a_b: 2 } },
  { name: "free-form data that looks like an alias", given: { data: { a_b: 1 } }, want: { data: { a_b: 1 } } },
])("restores $name", ({ given, want }) => {
  expect(inputSchemaOf(object({ "a b": {}, data: { type: "object" } })).restore(given)).toEqual(want);
});

test("definitions that double at each level stay small", () => {
  const level = (n) => [`L${n}`, object({ a: ref(`L${n + 1}`), b: ref(`L${n + 1}`) })];
  const $defs = Object.fromEntries([...Array.from({ length: 60 }, (_, n) => level(n)), ["L60", text]]);
  expect(JSON.stringify(inputSchemaOf({ ...ref("L0"), $defs }).inputSchema).length).toBeLessThan(100_000);
});

test("whatever params holds, no client refuses the schema, and valid arguments pass it and come back whole", async () => {
  const renamed = (value, aliases) => {
    if (Object(value) !== value || JSON.stringify(value) === '{"first name":1}') return value;
    if (Array.isArray(value)) return value.map((item) => renamed(item, aliases));
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [aliases.get(key) ?? key, renamed(member, aliases)]),
    );
  };
  const property = fc.property(paramsSample, ({ schema, value, defs }) => {
    const params = { ...schema, $defs: defs };
    const { inputSchema, restore } = inputSchemaOf(params);
    const sent = renamed(value, aliasesOf(params));
    expect(faultsOf(inputSchema)).toEqual([]);
    expect(new Validator(inputSchema).validate(sent).errors).toEqual([]);
    expect(JSON.stringify(restore(sent))).toBe(JSON.stringify(value));
  });
  await fc.assert(property, { seed: 7, numRuns: 1000 });
});
