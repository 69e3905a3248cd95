import { expect, test } from "vitest";
import { controlOf, controlsFor } from "./controls.ts";

const sort = { enum: ["asc", "desc"] };

test.each([
  { given: { type: "string" }, want: ["string"] },
  { given: { type: "integer" }, want: ["number", "template"] },
  { given: { type: ["null", "boolean"] }, want: ["boolean", "template", "null"] },
  { given: { anyOf: [{ type: "integer" }, { const: "all" }] }, want: ["number", "choice", "template"] },
  { given: {}, want: ["string", "number", "boolean", "array", "object", "null"] },
])("offers the controls for $given", ({ given, want }) => {
  expect(controlsFor(given)).toEqual(want);
});

test.each([
  { given: ["007", {}], want: "string" },
  { given: ["007", { type: "integer" }], want: "template" },
  { given: [7, { type: "string" }], want: "number" },
  { given: ["asc", sort], want: "choice" },
  { given: ["{{params.order}}", sort], want: "template" },
])("shows $given as it is", ({ given: [value, schema], want }) => {
  expect(controlOf(value, schema)).toBe(want);
});
