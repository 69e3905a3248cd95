import { expect, test } from "vitest";
import { parseProject } from "../project/parse.ts";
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

test.each(["format: 1", "workflows: 3", "workflows: [null, {name: main, steps: [7]}]", '{"workflows": []}'])(
  "the broken project %j becomes the model's",
  (given) => {
    const want = changed(step("a", "1"));
    expect(parseProject(revise(parseProject(given), want)).value).toEqual(want);
  },
);
