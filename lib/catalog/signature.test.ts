import { expect, test } from "vitest";
import { loadOperation } from "./operations.ts";
import { signatureOf } from "./signature.ts";

const string = { type: "string" };
const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const tree = { $ref: "#/$defs/Tree" };

test.each([
  { given: {}, want: "any" },
  { given: { type: "array", items: { enum: ["a", 1] } }, want: '("a"|1)[]' },
  {
    given: object({ a: { type: "integer" }, "b-c": { type: ["string", "null"] } }, ["a"]),
    want: '{a: number, "b-c"?: string}',
  },
  { given: object({ a: { type: ["string", "null"] } }), want: "{a: string|null}" },
  { given: object({ a: object({ b: object({ c: { type: "array" } }) }) }), want: "{a: {b: object}}" },
  { given: object({ a: object({ b: object({ c: string }) }) }), want: "{a: {b: {c: string}}}" },
  {
    given: { ...tree, $defs: { Tree: object({ kids: { type: "array", items: tree } }) } },
    want: "Tree {kids: Tree[]}",
  },
])("prints $want", ({ given, want }) => {
  expect(signatureOf(given)).toBe(want);
});

test.each([
  ["channels.setTopic", "{topic: string} & ({roomId: string}|{roomName: string})"],
  ["groups.kick", "({roomId: string}|{roomName: string}) & ({userId: string}|{username: string}|{user: string})"],
])("says once what the forms of %s share", async (name, want) => {
  expect(signatureOf((await loadOperation(name)).request)).toBe(want);
});
