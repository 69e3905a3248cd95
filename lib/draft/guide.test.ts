import { expect, test } from "vitest";
import { check } from "../check/check.ts";
import { SANDBOX_GLOBALS } from "../expression/globals.ts";
import { promptSchema, resourceSchema } from "../project/content-schema.ts";
import { projectSchema, triggerSchema, workflowSchema } from "../project/schema.ts";
import { stepSchema } from "../project/step-schema.ts";
import { guideOn, TOPICS, topicsFor } from "./guide.ts";
import { dataIn } from "./reply.ts";

const whole = guideOn(TOPICS);

const wordsOf = (starts: string[]) =>
  whole
    .split("\n")
    .filter((line) => starts.some((start) => line.startsWith(start)))
    .flatMap((line) => line.match(/\w+\??/g));

const unwritten = { $schema: true, appId: true, layout: true, postgres: true } as const;

test.each([
  { lines: ["Project"], shape: projectSchema.omit(unwritten).shape },
  { lines: ["Project resources"], shape: resourceSchema.shape },
  { lines: ["Project prompts"], shape: promptSchema.shape },
  { lines: ["Workflow"], shape: workflowSchema.shape },
  { lines: ["Workflow state"], shape: workflowSchema.shape.state.unwrap().shape },
  { lines: ["Workflow singleton"], shape: workflowSchema.shape.singleton.unwrap().shape },
  ...triggerSchema.options.slice(1).map(({ shape }) => ({ lines: [`Trigger ${shape.type.value}`, "Every tr"], shape })),
  ...stepSchema.options.map(({ shape }) => ({
    lines: [`- ${shape.type.value}:`, `A yes-or-no ${shape.type.value}`, "Every step:", "All but"],
    shape,
  })),
])("the guide names each key, and a required one as required: $lines.0", ({ lines, shape }) => {
  const words = wordsOf(lines);
  const isNamed = (key: string) =>
    words.includes(key) || (shape[key].safeParse(undefined).success && words.includes(`${key}?`));
  expect(Object.keys(shape).filter((key) => !isNamed(key))).toEqual([]);
});

test("each optional key in the guide is one of the format's", () => {
  const known = JSON.stringify(projectSchema.toJSONSchema());
  const keys = [...whole.matchAll(/(\w+)\?/g)].map(([, key]) => key);
  expect(keys.filter((key) => !known.includes(`"${key}":`))).toEqual([]);
});

test("each helper in the guide exists", () => {
  const helpers = [.../Helpers: .*/.exec(whole)[0].matchAll(/\w+(?=\()/g)].map(([call]) => call);
  expect(helpers).not.toEqual([]);
  for (const helper of helpers) expect(SANDBOX_GLOBALS).toContain(helper);
});

test("the guide's own project has no problem", async () => {
  expect((await check(dataIn(whole).value)).problems).toEqual([]);
});

test.each(TOPICS)("the name %s calls for its part", (topic) => {
  expect(topicsFor(topic)).toContain(topic);
});

test.each([
  { given: "Archive a channel", want: [] },
  { given: "When a user is created, greet them", want: ["event"] },
  { given: "Every Monday, post a digest", want: ["schedule"] },
  { given: "/hush mutes someone for ten minutes", want: ["command", "wait"] },
  { given: "Block messages with card numbers, and remember who sent them", want: ["pre-event", "state"] },
])("$given calls for $want", ({ given, want }) => {
  expect(topicsFor(given)).toEqual(want);
});

test("what two parts share is said once", () => {
  expect(guideOn(["event", "schedule"]).match(/Every trigger/g)).toHaveLength(1);
});
