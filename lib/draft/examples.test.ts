import { describe, expect, test } from "vitest";
import { loadRoutes } from "../catalog/operations.ts";
import { search } from "../catalog/search.ts";
import { check } from "../check/check.ts";
import { createEvaluator } from "../expression/sandbox.ts";
import { parseProject } from "../project/parse.ts";
import { stepSchema } from "../project/step-schema.ts";
import { sampleResponses } from "../rehearsal/responses.ts";
import { runOnPractice } from "../trial/trial.ts";
import { examples } from "./examples.ts";
import { nearestExample } from "./nearest-example.ts";
import { namesIn } from "./signatures.ts";

const evaluate = createEvaluator();

async function run(name: string, args, answers = {}, workflowIndex = 0) {
  const { value } = parseProject(examples.find((example) => example.name === name).text);
  const { plan, project } = await check(value);
  const { operations } = namesIn(value);
  const routes = await loadRoutes(operations);
  const responses = await sampleResponses(
    plan.workflows.flatMap(({ steps }) => steps),
    routes,
  );
  const workflow = project.workflows[workflowIndex].name;
  return runOnPractice({ plan, routes, workflow, args, answers, responses, evaluate });
}

describe.each(examples)("$name", ({ name, prompt, text }) => {
  const project = parseProject(text).value;

  test("passes check with no warning", async () => {
    expect((await check(project)).problems).toEqual([]);
  });

  test("runs ok on the practice workspace, and calls what its examples expect", async () => {
    const cases = project.workflows.flatMap((workflow, index) => (workflow.examples ?? []).map((one) => [one, index]));
    expect(cases).not.toEqual([]);
    for (const [{ args, answers, calls }, index] of cases) {
      const outcome = await run(name, args, answers, index);
      expect(outcome.result).toMatchObject({ status: "ok" });
      expect(new Set(outcome.calls)).toEqual(new Set(calls));
    }
  });

  test("is the nearest example to its own prompt", () => {
    expect(nearestExample(prompt, search(prompt)).name).toBe(name);
  });
});

test("together they show every step type", () => {
  const steps = examples.flatMap(({ text }) => parseProject(text).value.workflows.flatMap(({ steps }) => steps));
  const types = stepSchema.options.map((option) => option.shape.type.value);
  expect(new Set(steps.map(({ type }) => type))).toEqual(new Set(types));
});

test("onboarding joins the channels of the user's roles", async () => {
  const { result } = await run("onboarding", { username: "ann" });
  expect(result.output).toEqual({ room: "onboarding-ann", joined: ["#general", "#announcements", "#admin-ops"] });
});

test("clear-channels deletes only the period asked for, and nothing after a no", async () => {
  const args = { channels: ["general", "engineering"], hours: 12 };
  expect((await run("clear-channels", args)).result.output).toEqual({ deleted: 4 });
  const { result, calls } = await run("clear-channels", args, { confirm: null });
  expect([result.status, calls]).toEqual(["declined", ["rooms.info", "rooms.info"]]);
});

test("channel-recap reads only the days asked for", async () => {
  expect((await run("channel-recap", { channel: "general", days: 1 })).result.output).toEqual({ messages: 2 });
});

test.each([
  { given: "Greet newcomers and put them in the right rooms for their role", want: "onboarding" },
  { given: "What did we talk about this week? Give me a summary", want: "channel-recap" },
  { given: "Tell me whenever a channel is created", want: "new-channel-alert" },
  { given: "Push our numbers to a dashboard", want: "usage-report" },
  { given: "你好", want: "onboarding" },
])("the nearest example to $given is $want", ({ given, want }) => {
  expect(nearestExample(given, search(given)).name).toBe(want);
});
