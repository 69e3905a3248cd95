import { expect, test } from "vitest";
import { encodeRequest } from "./request.ts";
import { read, write } from "./testing/scripted.ts";

test.each([
  { given: { status: ["online", "away"] }, want: "status[]=online&status[]=away" },
  { given: { createdAt: { start: "a" }, rooms: [{ rid: 1 }] }, want: "createdAt[start]=a&rooms[0][rid]=1" },
  { given: { sort: { ts: -1 } }, want: 'sort={"ts":-1}' },
  { given: { sort: '{"ts":1}' }, want: 'sort={"ts":1}' },
  { given: { off: false, zero: 0, empty: "", nothing: null, absent: undefined }, want: "off=false&zero=0&empty=" },
])("a query of $given", ({ given, want }) => {
  const { target, body } = encodeRequest(read("x", { json: ["sort"] }), given);
  expect([decodeURIComponent(target), body]).toEqual([`/api/v1/x?${want}`, undefined]);
});

test("text in a query stays one value", () => {
  const text = "a&b=c+d #é\n😀";
  const { target } = encodeRequest(read("x"), { text });
  expect([...new URL(target, "https://chat.example.com").searchParams]).toEqual([["text", text]]);
});

test("each field goes to the path or the body, and a null stays", () => {
  const input = JSON.parse('{"id": "a/../b?c#$&", "topic": null, "__proto__": 1}');
  expect(encodeRequest(write("x/{id}"), input)).toEqual({
    target: "/api/v1/x/a%2F..%2Fb%3Fc%23%24%26",
    body: { type: "application/json", content: '{"topic":null,"__proto__":1}' },
  });
});

test.each([".", "..", "", undefined, null, {}, [".."]].map((given) => ({ given })))(
  "$given is no path value",
  ({ given }) => {
    expect(() => encodeRequest(write("x/{id}"), { id: given })).toThrow('"id" is part of the path');
  },
);

test.each([
  { given: {}, want: undefined },
  { given: { a: 1 }, want: '{"a":1}' },
])("a DELETE of $given has the body $want", ({ given, want }) => {
  expect(encodeRequest(write("x", { method: "DELETE" }), given).body?.content).toBe(want);
});
