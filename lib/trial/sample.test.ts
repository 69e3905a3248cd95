import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { builtInOperations, loadOperation } from "../catalog/operations.ts";
import { sampleOf } from "./sample.ts";

const string = (more) => ({ type: "string", ...more });
const faultsIn = (schema) => new Validator(schema).validate(sampleOf(schema)).errors;
const node = { $ref: "#/$defs/Node" };

test.each([
  { given: { const: null }, want: null },
  { given: string({ default: "a", examples: ["b"] }), want: "a" },
  { given: string({ examples: ["b"], enum: ["c", "b"] }), want: "b" },
  { given: { enum: [null, "low"] }, want: "low" },
  { given: { type: "boolean", default: false }, want: false },
  { given: { type: ["null", "integer"], minimum: 5 }, want: 5 },
  {
    given: { properties: { contactEmail: {}, due_date: {} } },
    want: { contactEmail: "sample@example.com", due_date: "2025-01-15T09:30:00.000Z" },
  },
])("$given gives $want", ({ given, want }) => {
  expect(sampleOf(given)).toEqual(want);
});

test.each([
  ...["date", "date-time", "time", "duration", "email", "uri", "uuid", "hostname", "ipv4", "ipv6"].map((format) =>
    string({ format }),
  ),
  ...[
    "^[A-Z]{2,5}-\\d+$",
    "^#[a-z0-9-]+$",
    "^(?:v|V)\\d+(\\.\\d+){2}$",
    "^\\p{Lu}\\p{Ll}*$",
    "^(?!x)(a|b)c?[^\\w]$",
    "^\\d{4}-(0[1-9]|1[0-2])$",
  ].map((pattern) => string({ pattern })),
  string({ pattern: "^\\d+$", minLength: 9 }),
  string({ minLength: 20 }),
  string({ maxLength: 2 }),
  { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
  { type: "integer", exclusiveMaximum: -3 },
  { type: "integer", minimum: 7, multipleOf: 5 },
  { type: "array", items: string({ format: "email" }), minItems: 3, uniqueItems: true },
  { type: "array", items: { enum: ["a", "b"] }, minItems: 2, uniqueItems: true },
  { type: "array", prefixItems: [{ type: "number" }, { type: "boolean" }] },
  { type: "object", minProperties: 2, additionalProperties: { type: "number" } },
  { properties: { a: {}, b: {} }, oneOf: [{ required: ["a"] }, { required: ["b"] }] },
  { allOf: [{ properties: { n: { type: "integer" } } }, { properties: { n: { minimum: 4 } }, required: ["n"] }] },
  { ...node, $defs: { Node: { required: ["children"], properties: { next: node, children: { items: node } } } } },
  { ...node, $defs: { Node: { type: "array", items: node } } },
  { type: "object", required: ["__proto__", "constructor"] },
])("the sample of %j fits it", (given) => {
  expect(faultsIn(given)).toEqual([]);
});

test("the sample of each response in the catalog fits its schema", async () => {
  // The type of a marketplace App requires itself, so nothing finite fits it.
  const finite = builtInOperations().filter(({ routes }) => !routes[0].includes("/api/apps"));
  const loaded = await Promise.all(finite.map(({ name }) => loadOperation(name)));
  expect(loaded.filter(({ response }) => faultsIn(response).length > 0).map(({ name }) => name)).toEqual([]);
});
