import { expect, test } from "vitest";
import { builtInOperations, loadOperation } from "../catalog/operations.ts";
import { check } from "./check.ts";
import { workflowsForOperations } from "./operation-tools.ts";

test("each operation that a workflow can call makes a sound tool", async () => {
  const loaded = await Promise.all(builtInOperations().map(({ name }) => loadOperation(name)));
  const workflows = await workflowsForOperations(
    loaded.filter(({ unsendable }) => !unsendable).map(({ name }) => name),
  );
  expect(new Set(workflows.map(({ name }) => name.toLowerCase())).size).toBe(workflows.length);
  for (const some of [workflows.slice(0, 400), workflows.slice(400)]) {
    const { problems } = await check({ format: 1, name: "all", workflows: some });
    const faults = problems.map(({ path, message }) => `${some[path.split("/")[2]].name}: ${message}`);
    expect(faults).toEqual([]);
  }
});

test("a field is required only if every form needs it, and two spellings make one tool", async () => {
  const [tool, ...others] = await workflowsForOperations(["channels.setTopic", "post-api-v1-channels_setTopic"]);
  expect(others).toEqual([]);
  expect(tool.params.required).toEqual(["topic"]);
  expect(tool.steps[0].inputMapping).toMatchObject({ roomId: "{{params.roomId}}", topic: "{{params.topic}}" });
});
