import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { api, finish, flow, js, say } from "./testing/harness.ts";

const params = {
  type: "object",
  required: ["data"],
  properties: { data: { $ref: "#/$defs/Data" }, limit: { type: "number" }, size: { type: "number", default: 5 } },
  $defs: { Data: { type: "object", properties: { note: { type: "string" }, unit: { default: "kg" } } } },
};
const args = { data: { n: 7, none: null, list: [1, "a"], empty: [], blank: "", text: "{{1+1}} $&" } };
const send = (value, more?) => finish([flow("one", [api("a", "work", { value }, more)], { params })], { args });

describe("templates", () => {
  test.each([
    { given: "{{params.data.n}}", want: 7 },
    { given: " {{params.data.n}}", want: " 7" },
    { given: "00{{params.data.n}}", want: "007" },
    { given: "{{params.data.list}}!", want: '[1,"a"]!' },
    { given: "{{params.data.none}}", want: null },
    { given: "{{params.data.text}}.", want: "{{1+1}} $&." },
    { given: "{{params.size}} {{params.data.unit}}", want: "5 kg" },
    { given: "{{self.username}}", want: "bot" },
    { given: "{{params.limit}}", want: undefined },
    { given: "{{params.data.note}}", want: undefined },
    { given: { a: ["{{params.data?.other}}", { b: "{{params.data.n + 1}}" }] }, want: { a: [{ b: 8 }] } },
  ])("$given", async ({ given, want }) =>
    expect((await send(given)).sent).toStrictEqual([want === undefined ? {} : { value: want }]),
  );

  test.each([
    { given: "{{params.data.other}}", want: /^value: {{params.data.other}} gives undefined/ },
    { given: "a {{params.limit}}", want: /gives undefined, which cannot be written into text/ },
    { given: "a {{params.data.none}}", want: /gives null/ },
    { given: { deep: "{{params.data.none.x}}" }, want: /^value.deep: .*params.data.none is null, so it has no "x"/ },
    { given: "{{env.UNSET}}", want: /not set/ },
  ])("$given sends nothing", async ({ given, want }) => {
    expect(await send(given)).toMatchObject({
      errors: [{ step: "a", message: expect.stringMatching(want) }],
      sent: [],
    });
  });

  test.each([
    "{{params.limit}}",
    "{{params.data.none}}",
    "x{{params.data.blank}}",
    "{{params.data.empty}}",
    ["{{params.data?.other}}"],
  ])("a destructive step refuses %j", async (given) =>
    expect(await send(given, { effect: "destructive" })).toMatchObject({ status: "failed", sent: [] }),
  );
});

describe("mentions", () => {
  const posted = async (step, text) => (await finish([flow("one", [step])], { args: { text } })).sent[0];
  test.each([
    { given: ["@here {{params.text}}", "@all, @allison"], want: "@here @\u200ball, @allison" },
    { given: ["@{{params.text}}", "here"], want: "@\u200bhere" },
    { given: ["{{params.text}}all", "@"], want: "@\u200ball" },
    { given: ["{{params.text}}", "*@ALL* me@here.com @all-hands"], want: "*@\u200bALL* me@here.com @all-hands" },
  ])("$given", async ({ given: [template, text], want }) =>
    expect((await posted(say("a", template), text)).text).toBe(want),
  );

  test("inside an object that is data, but not in its other fields", async () => {
    const step = api("a", "chat.sendMessage", { message: "{{params.text}}" }, { effect: "write" });
    expect(await posted(step, { rid: "@all", msg: "@all" })).toEqual({ message: { rid: "@all", msg: "@\u200ball" } });
  });

  test("allowMentionAll lets them through", async () => {
    expect((await posted(say("a", "{{params.text}}", { allowMentionAll: true }), "@all")).text).toBe("@all");
  });

  test("no two pieces of data make one", async () => {
    const piece = fc.string({ unit: fc.constantFrom("@", "a", "ll", "all", "he", "re", " ", ".") });
    const property = fc.property(piece, piece, async (a, b) => {
      const { text } = await posted(say("a", "{{params.text[0]}}{{params.text[1]}}"), [a, b]);
      expect(text).not.toMatch(/@(all|here)(\s|$)/);
      expect(text.replaceAll("\u200b", "")).toBe(a + b);
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe("arguments and output", () => {
  test("bad arguments name their place, and no step runs", async () => {
    const { errors, sent } = await finish([flow("one", [say("a", "x")], { params })], { args: { limit: "ten" } });
    expect([errors, sent]).toEqual([
      [{ step: "params", message: '"data" is required. limit: expected "number", but got string.' }],
      [],
    ]);
  });

  test("an output that does not fit its schema fails, and says what was done", async () => {
    const more = { output: { n: "{{steps.a.result.text}}" }, outputSchema: { properties: { n: { type: "number" } } } };
    expect(await finish([flow("one", [say("a", "x")], more)])).toMatchObject({
      errors: [{ step: "output" }],
      done: [{ step: "a" }],
    });
  });

  test("a write whose outputPath is missing counts as done", async () => {
    expect(await finish([flow("one", [say("a", "x", { outputPath: "message._id" })])])).toMatchObject({
      errors: [{ message: expect.stringMatching(/no "message" there, only channel, text/) }],
      done: [{ step: "a" }],
    });
  });

  test("steps may have the names of an object's methods", async () => {
    const steps = [js("constructor", "1"), js("toString", "steps.constructor.result + 1", { after: ["constructor"] })];
    expect((await finish([flow("one", steps)])).output).toEqual({ toString: 2 });
  });
});
