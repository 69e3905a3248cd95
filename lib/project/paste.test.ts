import { expect, test } from "vitest";
import { parseProject } from "./parse.ts";
import { pasteSteps } from "./paste.ts";
import type { Step } from "./schema.ts";
import { listAt } from "./values.ts";

const TEXT = `workflows:
  - name: job
    steps:
      # Stays as it is.
      - { id: a, type: transform, expression: "1" }
      - { id: here, type: transform, expression: "2" }
`;

test("links the copies to each other, and waits only for steps that are there", () => {
  const steps: Step[] = [
    { id: "a", type: "conditional", condition: "steps.here.result", thenStep: ["b", "here"], elseStep: "gone" },
    { id: "b", type: "transform", expression: '"steps.a" + steps.a.result', dependsOn: ["a", "here", "gone"] },
  ];
  const text = pasteSteps(TEXT, 0, steps, new Map(Object.entries({ a: "a_2", b: "b" })));
  expect(text.startsWith(TEXT)).toBe(true);
  expect(listAt(parseProject(text).value, "workflows", 0, "steps").slice(2)).toEqual([
    { id: "a_2", type: "conditional", condition: "steps.here.result", thenStep: ["b"] },
    { id: "b", type: "transform", expression: '"steps.a" + steps.a_2.result', dependsOn: ["a_2", "here"] },
  ]);
});
