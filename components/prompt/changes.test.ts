import { expect, test } from "vitest";
import { differencesOf, marksOf } from "./changes.ts";

const post = (id: string, text: string) => ({ id, type: "api_call", inputMapping: { channel: "#a", text } });
const before = {
  name: "demo",
  workflows: [
    { name: "main", steps: [post("same", "1"), post("edited", "2"), { id: "gone", type: "wait" }] },
    { name: "other", triggers: [], steps: [] },
  ],
};

test("lists each value that differs, with its step, workflow or project", () => {
  const after = {
    name: "demo",
    description: "New",
    layout: { main: {} },
    workflows: [
      { name: "other", triggers: [{ type: "tool" }], steps: [] },
      { name: "main", steps: [post("edited", "3"), post("same", "1"), { id: "new", dependsOn: ["same"] }] },
    ],
  };
  const differences = differencesOf(before, after);
  expect(differences).toEqual([
    { change: "changed", values: [{ key: "description", after: "New" }] },
    { change: "changed", workflow: "other", values: [{ key: "triggers", before: "[]", after: "[{ type: tool }]" }] },
    {
      change: "changed",
      workflow: "main",
      step: "edited",
      values: [{ key: "inputMapping.text", before: "2", after: "3" }],
    },
    { change: "added", workflow: "main", step: "new", values: [{ key: "dependsOn", after: "[same]" }] },
    { change: "removed", workflow: "main", step: "gone", values: [{ key: "type", before: "wait" }] },
  ]);
  expect([...marksOf(differences)].map(([name, steps]) => [name, Object.fromEntries(steps)])).toEqual([
    ["other", {}],
    ["main", { edited: "changed", new: "added", gone: "removed" }],
  ]);
});

test("an equal project has no difference", () => {
  expect(differencesOf(before, structuredClone(before))).toEqual([]);
});
