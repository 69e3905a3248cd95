import * as fc from "fast-check";
import { expect, test } from "vitest";
import { matcherOf } from "./uri-template.ts";
import { typedVariables } from "./variables.ts";

function read(template, uri, properties = {}) {
  const values = matcherOf(template)(uri);
  return values && typedVariables(values, { type: "object", properties });
}

const INTEGER = { type: "integer", maximum: 99 };
const LIST = { type: "array", items: INTEGER };

test.each([
  { given: ["a://{x}", "a://007"], want: { x: "007" } },
  { given: ["a://{x}", "a://b/c"], want: undefined },
  { given: ["a.b://{x}", "axb://c"], want: undefined },
  { given: ["a://{x}", "a://100%"], want: { x: "100%" } },
  { given: ["a://é/{x}", "a://%C3%A9/a,b"], want: { x: "a,b" } },
  { given: ["a://{x}-{y}.md{?z}", "a://-1-b-c.md.md"], want: { x: "-1", y: "b-c.md" } },
  { given: ["a://{a}-{b}-{c}-{d}-{e}-{f}", `a://${"-".repeat(2000)}/`], want: undefined },
  { given: ["a://{+x}/{y}", "a://b/c/d"], want: { x: "b/c", y: "d" } },
  { given: ["a://{+x}/end", "a://b/c/end"], want: { x: "b/c" } },
  { given: ["a://{x}{.y}{#z}", "a://b.c.d#e"], want: { x: "b.c", y: "d", z: "e" } },
  { given: ["a://b{/x,y}", "a://b/c/d"], want: { x: "c", y: "d" } },
  { given: ["a://b{/x*}", "a://b/1/2", { x: LIST }], want: { x: [1, 2] } },
  { given: ["a://{x}{?y,z}", "a://b"], want: { x: "b" } },
  { given: ["a://{x}{?y}{&z}", "a://b?z=&y=1"], want: { x: "b", y: "1", z: "" } },
  { given: ["a://b?x={x}{&y}", "a://b?x=1&y=2"], want: { x: "1", y: "2" } },
  { given: ["a://b{?x*}", "a://b?x=1&x=2", { x: LIST }], want: { x: [1, 2] } },
  { given: ["a://{x}/{y}", "a://7/false", { x: INTEGER, y: { type: "boolean" } }], want: { x: 7, y: false } },
  { given: ["a://{x}", "a://100", { x: INTEGER }], want: { x: 100 } },
  { given: ["a://{x}", "a://9007199254740993", { x: { type: "integer" } }], want: { x: "9007199254740993" } },
])("%#: $given.0", ({ given, want }) => {
  expect(read(...given)).toEqual(want);
});

test("any text comes back as it was encoded", async () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(text, text, text, (x, y, z) => {
    const [a, b, c] = [x, y, z].map(encodeURIComponent);
    expect(read("a://{x}/b/{y}{?z}", `a://${a}/b/${b}?z=${c}`)).toEqual({ x, y, z });
  });
  await fc.assert(property, { seed: 7 });
});
