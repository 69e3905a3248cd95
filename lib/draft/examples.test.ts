import { describe, expect, test } from "vitest";
import { loadRoutes } from "../catalog/operations.ts";
import { search } from "../catalog/search.ts";
import { check } from "../check/check.ts";
import { createEvaluator } from "../expression/sandbox.ts";
import { parseProject } from "../project/parse.ts";
import { stepSchema, triggerSchema } from "../project/schema.ts";
import { sampleResponses } from "../rehearsal/responses.ts";
import { sampleEvent } from "../rehearsal/sample-event.ts";
import { runOnPractice } from "../trial/trial.ts";
import { examples } from "./examples.ts";
import { nearestExample } from "./nearest-example.ts";
import { namesIn } from "./signatures.ts";

const evaluate = createEvaluator();

async function run(name: string, args, answers = {}, workflowIndex = 0, start = {}) {
  const { value } = parseProject(examples.find((example) => example.name === name).text);
  const { plan, project } = await check(value);
  const { operations } = namesIn(value);
  const routes = await loadRoutes(operations);
  const responses = await sampleResponses(
    plan.workflows.flatMap(({ steps }) => steps),
    routes,
  );
  const workflow = project.workflows[workflowIndex].name;
  return runOnPractice({ plan, routes, workflow, args, answers, responses, evaluate, ...start });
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

  test("runs ok from a sample event of each trigger", async () => {
    const [workflow] = (await check(project)).plan.workflows;
    const [{ args, answers }] = project.workflows[0].examples;
    for (const [index, trigger] of workflow.triggers.entries()) {
      const event =
        trigger.type === "tool" ? undefined : await sampleEvent(workflow, trigger, new Date().toISOString(), args);
      const { result } = await run(name, event ? undefined : args, answers, 0, {
        trigger: index,
        event,
        strict: Boolean(event),
      });
      expect(result).toMatchObject({ status: "ok" });
    }
  });

  test("is the nearest example to its own prompt", () => {
    expect(nearestExample(prompt, search(prompt)).name).toBe(name);
  });
});

// A handler would leave an example's server with a stub to fill in.
test("together they show every trigger type, and every step type but the handler", () => {
  const triggers = examples.flatMap(({ text }) =>
    parseProject(text).value.workflows.flatMap(({ triggers = [] }) => triggers),
  );
  expect(new Set(triggers.map(({ type }) => type)).size).toBe(triggerSchema.options.length);
  const steps = examples.flatMap(({ text }) => parseProject(text).value.workflows.flatMap(({ steps }) => steps));
  const types = stepSchema.options.map((option) => option.shape.type.value).filter((type) => type !== "handler");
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
  { given: "Oh, HECK!", want: true },
  { given: "Check the deck", want: false },
  { given: "", want: false },
])("word-filter prevents $given: $want", async ({ given, want }) => {
  const { result } = await run("word-filter", { text: given, sender: "bob", channel: "general" });
  expect(result.output.prevent).toBe(want);
});

test("timed-mute unmutes after the mute, and mutes nobody without a timer", async () => {
  const args = { roomId: "#general", username: "bob" };
  const { result, calls } = await run("timed-mute", { ...args, duration: "3d" });
  expect([result.output, calls]).toEqual([{ reply: "bob is muted for 3d." }, ["rooms.muteUser", "rooms.unmuteUser"]]);
  expect(await run("timed-mute", { ...args, duration: "soon" })).toMatchObject({
    result: { status: "failed" },
    calls: [],
  });
});

test("greet-once remembers whom it greeted", async () => {
  const { stored } = await run("greet-once", { userId: "u1", username: "erin", channel: "general" });
  expect(stored).toMatchObject([{ key: "u1", value: { greeted: true } }]);
});

test("idle-channels finds the one that has gone quiet", async () => {
  expect((await run("idle-channels", {})).result.output.channels).toMatchObject([
    { name: "summer-party", idleDays: 150 },
  ]);
});

test("remove-spammer deletes only their own messages", async () => {
  expect((await run("remove-spammer", { username: "bob" })).result.output).toEqual({ deleted: 6 });
});

test.each([
  { given: "Silence a user for an hour, and unmute them afterwards", want: "timed-mute" },
  { given: "Greet newcomers and put them in the right rooms for their role", want: "onboarding" },
  { given: "What did we talk about this week? Give me a summary", want: "channel-recap" },
  { given: "Tell me whenever a channel is created", want: "new-channel-alert" },
  { given: "Push our numbers to a dashboard", want: "usage-report" },
  { given: "你好", want: "onboarding" },
])("the nearest example to $given is $want", ({ given, want }) => {
  expect(nearestExample(given, search(given)).name).toBe(want);
});
