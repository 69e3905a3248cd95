import { expect, test } from "vitest";
import type { WorkflowPlan } from "../../lib/engine/plan.ts";
import { toolsOf } from "./names.ts";

test.each([
  { given: ["onboard_user"], want: ["onboard-user onboardUserWorkflow"] },
  { given: ["postMessage"], want: ["post-message postMessageWorkflow"] },
  { given: ["delete", "plan"], want: ["delete deleteWorkflow", "plan planWorkflow"] },
  { given: ["2fa", "_"], want: ["2fa _2faWorkflow", "unnamed unnamedWorkflow"] },
  { given: ["con"], want: ["con-tool conToolWorkflow"] },
  { given: ["a_b", "A.B", "a-b-2"], want: ["a-b aBWorkflow", "a-b-2 aB2Workflow", "a-b-2-2 aB22Workflow"] },
  { given: ["a1", "a_1"], want: ["a1 a1Workflow", "a-1-2 a12Workflow"] },
])("$given become $want", ({ given, want }) => {
  const tools = toolsOf(given.map((name) => ({ name }) as WorkflowPlan));
  expect(tools.map(({ file, identifier }) => `${file} ${identifier}`)).toEqual(want);
});
