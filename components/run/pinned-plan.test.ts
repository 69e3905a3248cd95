import * as fc from "fast-check";
import { expect, test } from "vitest";
import { flow, js } from "../../lib/engine/testing/harness.ts";
import { createEvaluator } from "../../lib/expression/sandbox.ts";
import { runOnPractice } from "../../lib/trial/trial.ts";
import { pinnedPlan } from "./pinned-plan.ts";

const evaluate = createEvaluator();

async function run(steps, pins, upTo?, more = {}) {
  const workflow = flow("job", steps, more);
  const plan = pinnedPlan({ name: "x", version: "1", env: [], workflows: [workflow] }, workflow, new Map(pins), upTo);
  const ran = [];
  const onStep = ({ step, status }) => status === "ok" && ran.push(step);
  return { ran, ...(await runOnPractice({ plan, routes: {}, workflow: "job", args: {}, evaluate, onStep })) };
}

test("any JSON that is pinned is the step's result, and stays data", async () => {
  const values = fc.oneof(fc.jsonValue(), fc.constant("{{params}}"), fc.constant(JSON.parse('{"__proto__": 1}')));
  await fc.assert(
    fc.property(values, async (value) => {
      const { result } = await run([{ ...js("a", "null.x"), forEach: [1, 2] }], [["a", value]]);
      expect(JSON.stringify(result.output.a)).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a pinned condition picks its side", async () => {
  const branch = { id: "if", type: "conditional", condition: "true", thenStep: ["yes"], elseStep: ["no"] };
  const sides = ["yes", "no"].map((id) => ({ ...js(id, "1"), after: ["if"] }));
  expect((await run([branch, ...sides], [["if", false]])).ran).toEqual(["if", "no"]);
});

test("a run up to a step does only what that depends on, and stores no state", async () => {
  const steps = [
    js("a", "state"),
    js("beside", "1"),
    { ...js("b", "steps.a.result + 1"), after: ["a"] },
    { ...js("c", "1"), after: ["b"] },
  ];
  const more = { output: { c: "{{steps.c.result}}" }, state: { name: "n", key: "k", default: 4, update: 9 } };
  expect(await run(steps, [], "b", more)).toMatchObject({ ran: ["a", "b"], result: { output: { b: 5 } }, stored: [] });
});
