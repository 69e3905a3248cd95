import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseProject } from "../project/parse.ts";
import { asSaved } from "./as-saved.ts";
import { revise } from "./revise.ts";

const original = parseProject(`# Ours
format: 1
name: demo
appId: 7c2f7a54-6a53-4c0e-9d54-3f1f0f1f8a11
workflows:
  # The old one
  - name: old
    description: Old
    steps: [{ id: a, type: transform, expression: "0" }]
  # The main one
  - name: main
    description: Main
    steps:
      # About a
      - { id: a, type: transform, expression: "1" } # one
      - { id: b, type: transform, expression: "2" } # two
      # About c
      - { id: c, type: transform, expression: "3" } # three
layout:
  old: { a: { x: 0, y: 0 } }
  main: { a: { x: 1, y: 1 }, b: { x: 2, y: 2 }, c: { x: 3, y: 3 } }
`);

const step = (id: string, expression: string) => ({ id, type: "transform", expression });
const changed = (...steps) => ({ format: 1, name: "demo", workflows: [{ name: "main", description: "Main", steps }] });

test("an unchanged project keeps its text", () => {
  const { appId, layout, ...meaning } = original.value;
  expect(revise(original, meaning)).toBe(original.text);
});

test("comments and positions stay with their steps when others come, go and move", () => {
  const text = revise(original, changed(step("new", "9"), step("c", "4"), step("a", "1")));
  expect(parseProject(text).value).toEqual({
    ...changed(step("a", "1"), step("c", "4"), step("new", "9")),
    appId: original.value.appId,
    layout: { main: { a: { x: 1, y: 1 }, c: { x: 3, y: 3 } } },
  });
  expect(text).toMatch(/^# Ours\n/);
  expect(text).toMatch(/# The main one\n +- name: main/);
  expect(text).toMatch(/# About a\n.*id: a.*# one\n +# About c\n.*id: c.*"4".*# three\n/);
});

test.each(["format: 1", "workflows: 3", "workflows: [{name: main, steps: 7}]", '{"workflows": []}'])(
  "the broken project %j becomes the model's",
  (given) => {
    const want = changed(step("a", "1"));
    expect(parseProject(revise(parseProject(given), want)).value).toEqual(want);
  },
);

const inMain = (change) => ({ workflows: [{ name: "main", ...change }] });

test.each([
  { given: inMain({ steps: [step("b", "7")] }), from: 'expression: "2"', to: 'expression: "7"' },
  { given: inMain({ description: "New" }), from: "description: Main", to: "description: New" },
  { given: inMain({ description: null }), from: "    description: Main\n", to: "" },
  { given: { format: 1, ...inMain({ steps: [step("b", "7")] }) }, from: 'expression: "2"', to: 'expression: "7"' },
  { given: { name: "other", appId: null, layout: {}, workflows: [] }, from: "name: demo", to: "name: other" },
])("a change rewrites only $from", ({ given, from, to }) => {
  expect(revise(original, given)).toBe(original.text.replace(from, to));
});

test("a step or a workflow goes when the change says so, and its position with it", () => {
  const workflows = [{ name: "old", remove: true }, ...inMain({ steps: [{ id: "b", remove: true }] }).workflows];
  expect(parseProject(revise(original, { workflows })).value).toMatchObject({
    workflows: [{ name: "main", steps: [{ id: "a" }, { id: "c" }] }],
    layout: expect.toSatisfy((layout) => JSON.stringify(layout).match(/"(old|b)"/) === null),
  });
});

test("an added step leaves every byte of the file as it was saved", async () => {
  const lines = original.text.trimEnd().split("\n");
  const ends = fc.array(fc.constantFrom("\n", "\r\n"), { minLength: lines.length, maxLength: lines.length });
  const property = fc.property(ends, fc.boolean(), fc.boolean(), fc.string(), (ends, marked, ended, expression) => {
    const whole = (marked ? "\uFEFF" : "") + lines.map((line, index) => line + ends[index]).join("");
    const saved = ended ? whole : whole.trimEnd();
    const text = asSaved(revise(parseProject(saved), inMain({ steps: [step("d", expression)] })), saved);
    expect(text.replace(/ {6}- id: d\r?\n.*(?=layout:\r?\n {2}old)/s, "")).toBe(saved);
    expect(parseProject(text).value.workflows[1].steps[3]).toEqual(step("d", expression));
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});
