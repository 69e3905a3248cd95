import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf, paramsSample } from "../testing/schemas.ts";
import { resultSchemaOf } from "./result-schema.ts";

const outputSchema = {
  type: "object",
  required: ["at"],
  properties: { at: { type: ["string", "null"], format: "date" } },
};

test.each([
  { given: { status: "ok", output: { at: null } }, want: true },
  {
    given: { status: "partial", output: { at: "soon" }, errors: [{ step: "a", item: 1, message: "No." }] },
    want: true,
  },
  { given: { status: "failed", errors: [{ message: "No." }], done: [{ step: "a", items: [0] }] }, want: true },
  { given: { status: "declined" }, want: true },
  { given: { status: "needs_input", token: "t", requests: [{ id: "a", kind: "sampling", prompt: "?" }] }, want: true },
  { given: { status: "ok", output: { at: 1 } }, want: false },
  { given: { output: { at: null } }, want: false },
])("$given fits: $want", ({ given, want }) => {
  expect(new Validator(resultSchemaOf(outputSchema)).validate(given).valid).toBe(want);
});

test("whatever outputSchema holds, no client refuses the schema or a result that fits it", async () => {
  const property = fc.property(paramsSample, ({ schema, value, defs }) => {
    const listed = resultSchemaOf({ ...schema, $defs: defs });
    expect(faultsOf(listed)).toEqual([]);
    expect(new Validator(listed).validate({ status: "ok", output: value }).errors).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
