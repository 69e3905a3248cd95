import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edgesOf } from "./edges.ts";
import { addStep, connect, disconnect, removeSteps, renameStep, renameWorkflow, setLayout, setValue } from "./edit.ts";
import { parseProject } from "./parse.ts";
import { jsonValue, pathsIn } from "./testing/arbitraries.ts";
import { withValue } from "./values.ts";

const TEXT = `# Head
format: 1
name:   'demo'   # odd spacing

workflows:
- name: main
  steps:
    # The first step
    - id: a
      type: transform
      expression: | # code
        1 + 1

    - {id: b, type: conditional, condition: steps.a.result > 1, thenStep: c}
    - id: c   # last
      type: api_call
      dependsOn: [a,b]
      inputMapping: &fields
        text: "steps.a is {{ steps.a.result }}" # why
        list:
          - - 1
            - 2
          - x: 1
            y:
    - id: d
      type: call
      workflow: main
      inputMapping: *fields
  output: { sum: "{{steps['a']?.result}}" }
  examples:
    - args: {}
      answers: { a: 2 }
layout:
  main:
    a: { x: 0, y: 0 } # top
    c: { x: 0, y: 80 }
# Foot
`;

const STEPS = ["workflows", 0, "steps"];
const UNALIASED = TEXT.replace("&fields", "").replace("*fields", "{}");
const workflowOf = (text) => parseProject(text).value.workflows[0];

/** The lines that an edit took out and put in. */
function changes(edited, text = TEXT) {
  const [before, after] = [text.split("\n"), edited.split("\n")];
  const only = (lines, others, sign) =>
    lines.filter((line) => !others.includes(line)).map((line) => sign + line.trim());
  return [...only(before, after, "-"), ...only(after, before, "+")];
}

describe("setValue", () => {
  test.each([
    [["name"], "#new", ["-name:   'demo'   # odd spacing", '+name: "#new"   # odd spacing']],
    [["name"], "demo", []],
    [["name"], undefined, ["-name:   'demo'   # odd spacing"]],
    [["missing", "key"], undefined, []],
    [["version"], "007", ['+version: "007"']],
    [["env", 0, "name"], "A", ["+env:", "+- name: A"]],
    [[...STEPS, 0, "expression"], "2", ["-expression: | # code", "-1 + 1", '+expression: "2" # code']],
    [[...STEPS, 2, "id"], "x\ny", ["-- id: c   # last", "+- id: |-   # last", "+x", "+y"]],
    [[...STEPS, 0, "id"], undefined, ["-- id: a", "-type: transform", "+- type: transform"]],
    [[...STEPS, 2, "dependsOn", 2], "d", ["-dependsOn: [a,b]", "+dependsOn: [a,b, d]"]],
  ])("%j to %j", (path, value, want) => expect(changes(setValue(TEXT, path, value))).toEqual(want));

  test("an alias keeps its value when its anchor changes", () => {
    const { steps } = workflowOf(setValue(TEXT, [...STEPS, 2, "inputMapping", "text"], "new"));
    expect([steps[2].inputMapping.text, steps[3].inputMapping.text]).toEqual([
      "new",
      "steps.a is {{ steps.a.result }}",
    ]);
  });

  test("any series of edits gives the value that was asked for, and keeps the outer comments", async () => {
    const edit = fc.tuple(
      fc.nat(),
      fc.constantFrom([], [], ["new"], [0]),
      fc.option(jsonValue, { nil: undefined, freq: 2 }),
    );
    const holds = (start, edits) => {
      let text = start;
      for (const [choice, further, value] of edits) {
        const before = parseProject(text).value;
        const paths = pathsIn(before).filter(([key]) => key !== "format");
        if (paths.length === 0) return;
        const path = [...paths[choice % paths.length], ...further];
        text = setValue(text, path, value);
        expect(parseProject(text).value).toEqual(withValue(before, path, value));
        if (start === TEXT) expect(text).toMatch(/^# Head\n.*\n# Foot\n$/s);
      }
    };
    const starts = fc.constantFrom(TEXT, `# Flow style\n${JSON.stringify(parseProject(TEXT).value, null, 2)}`);
    await fc.assert(fc.property(starts, fc.array(edit, { minLength: 1, maxLength: 4 }), holds), {
      seed: 2,
      numRuns: 150,
    });
  });
});

test("addStep", () => {
  const edited = addStep(TEXT, 0, { id: "e", type: "sampling", prompt: "{{x}}" });
  expect(changes(edited)).toEqual(["+- id: e", "+type: sampling", '+prompt: "{{x}}"']);
  expect(addStep("workflows:\n  - steps: []\n", 0, { id: "a" })).toBe("workflows:\n  - steps:\n      - id: a\n");
});

test("removeSteps drops links, answers and positions, and leaves code to `check`", () => {
  const edited = removeSteps(UNALIASED, 0, ["a", "d"]);
  const { steps, examples } = workflowOf(edited);
  expect(steps).toMatchObject([
    { id: "b", condition: "steps.a.result > 1" },
    { id: "c", dependsOn: ["b"] },
  ]);
  expect(examples[0].answers).toEqual({});
  expect(parseProject(edited).value.layout.main).toEqual({ c: { x: 0, y: 80 } });
  expect(edited).toContain("# last");
  expect(workflowOf(removeSteps(UNALIASED, 0, ["c"])).steps[1]).not.toHaveProperty("thenStep");
});

describe("renameStep", () => {
  test("rewrites every mention, and nothing else", () => {
    expect(changes(renameStep(UNALIASED, 0, "a", "sum"), UNALIASED).filter((line) => line[0] === "+")).toEqual([
      "+- id: sum",
      "+- {id: b, type: conditional, condition: steps.sum.result > 1, thenStep: c}",
      "+dependsOn: [sum,b]",
      "+text: steps.a is {{ steps.sum.result }} # why",
      '+output: { sum: "{{steps.sum?.result}}" }',
      "+answers: { sum: 2 }",
      "+sum: { x: 0, y: 0 } # top",
    ]);
  });

  test.each([
    ["steps.a.result + steps.ab.result", 'steps["x-y"].result + steps.ab.result'],
    ["steps?.a.result", 'steps?.["x-y"].result'],
    [
      "{ n: `${steps.a.result}`, s: 'steps.a' } // steps.a",
      "{ n: `${steps[\"x-y\"].result}`, s: 'steps.a' } // steps.a",
    ],
    [
      "const { a = 1, a: { result }, b } = steps; return a",
      'const { ["x-y"]: a = 1, ["x-y"]: { result }, b } = steps; return a',
    ],
    ["[1].map((steps) => steps.a)", "[1].map((steps) => steps.a)"],
    ["steps.a.result +", "steps.a.result +"],
  ])("%s", (given, want) => {
    const text = JSON.stringify({
      workflows: [{ steps: [{ id: "a" }, { id: "b", type: "transform", expression: given }] }],
    });
    expect(workflowOf(renameStep(text, 0, "a", "x-y")).steps[1].expression).toBe(want);
  });

  test("refuses an id that is taken", () =>
    expect(() => renameStep(TEXT, 0, "a", "b")).toThrow("already has the id `b`"));
});

test("connect and disconnect undo each other", () => {
  const linked = connect(connect(TEXT, 0, "a", "d"), 0, "b", "d", "else");
  expect(workflowOf(linked).steps).toMatchObject([{}, { elseStep: "d" }, {}, { dependsOn: ["a"] }]);
  expect(connect(linked, 0, "a", "d")).toBe(linked);
  expect(disconnect(disconnect(linked, 0, "a", "d"), 0, "b", "d", "else")).toBe(TEXT);
  expect(workflowOf(connect(TEXT, 0, "b", "d", "then")).steps[1].thenStep).toEqual(["c", "d"]);
});

test("renameWorkflow takes its calls and its layout along", () => {
  const added = changes(renameWorkflow(TEXT, 0, "other")).filter((line) => line[0] === "+");
  expect(added).toEqual(["+- name: other", "+workflow: other", "+other:"]);
});

test("setLayout moves only the steps that it is given", () => {
  expect(changes(setLayout(TEXT, 0, { a: { x: 10.4, y: 0 }, b: { x: 1, y: 2 } }))).toEqual([
    "-a: { x: 0, y: 0 } # top",
    "+a: { x: 10, y: 0 } # top",
    "+b: { x: 1, y: 2 }",
  ]);
});

test("edgesOf gives each kind of edge, and bears broken code and unknown steps", () => {
  const workflow = workflowOf(TEXT);
  workflow.steps.push({ id: "e", type: "transform", expression: "steps.a.result +", dependsOn: ["ghost"] }, null);
  expect(edgesOf(workflow).map(({ from, to, kind }) => `${from} ${kind} ${to}`)).toEqual([
    "a reference b",
    "b then c",
    "a dependsOn c",
    "b dependsOn c",
    "a reference c",
    "a reference d",
  ]);
});
