import { expect, test } from "vitest";
import type { Plan, StepPlan, WorkflowPlan } from "../../lib/engine/plan.ts";
import { type Example, type Expectation, expectationOf } from "./expectation.ts";

const api = (id: string, more = {}): StepPlan => ({ id, type: "api_call", operationId: id, ...more });
const ask = (more = {}): StepPlan => ({ id: "ask", type: "elicitation", message: "?", ...more });
const branch = (thenStep: string): StepPlan => ({
  id: "if",
  type: "conditional",
  condition: "x",
  thenStep: [thenStep],
});
const after = (...ids: string[]) => ({ after: ids });
const declined = { answers: { ask: null } };

test.each<{ name: string; steps: StepPlan[]; example?: Partial<Example>; want: Expectation }>([
  { name: "plain steps", steps: [api("b"), api("a")], want: { statuses: ["ok"], calls: { required: ["a", "b"] } } },
  {
    name: "a branch",
    steps: [branch("a"), api("a", after("if")), api("b", after("a")), api("c", { ...after("a"), afterSkipped: true })],
    want: { statuses: ["ok"], calls: { required: ["c"], optional: ["a", "b"] } },
  },
  {
    name: "a loop that goes on",
    steps: [api("a", { forEach: "{{x}}", continueOnError: true }), api("b", after("a"))],
    want: { statuses: ["ok", "partial"], calls: { required: ["b"], optional: ["a"] } },
  },
  {
    name: "a call",
    steps: [{ id: "go", type: "call", workflow: "inner" }],
    want: { statuses: ["ok"], calls: { required: ["inner"] } },
  },
  {
    name: "a declined question",
    steps: [ask(), api("a", after("ask"))],
    example: declined,
    want: { statuses: ["declined"], calls: { required: [] } },
  },
  {
    name: "a plain no",
    steps: [ask(), api("a", after("ask"))],
    example: { answers: { ask: false } },
    want: { statuses: ["declined"], calls: { required: [] } },
  },
  {
    name: "a declined question that may not be reached",
    steps: [api("b"), branch("ask"), ask(after("if")), api("a", after("ask"))],
    example: declined,
    want: { statuses: ["ok", "declined"], calls: { required: [], optional: ["b"] } },
  },
  {
    name: "a declined question that only skips",
    steps: [api("b"), ask({ onDecline: "skip_remaining" }), api("a", { ...after("ask"), afterSkipped: true })],
    example: declined,
    want: { statuses: ["ok"], calls: { required: ["b"] } },
  },
  {
    name: "the example's own calls, in any spelling",
    steps: [api("users.info"), api("a")],
    example: { calls: ["get-api-v1-users_info", "users.info"] },
    want: { statuses: ["ok"], calls: { required: ["users.info"] } },
  },
])("$name", ({ steps, example = {}, want }) => {
  const [outer, inner] = [{ steps }, { name: "inner", steps: [api("inner")] }] as [WorkflowPlan, WorkflowPlan];
  expect(expectationOf({ workflows: [outer, inner] } as Plan, outer, example)).toEqual(want);
});
