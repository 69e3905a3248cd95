import { expect, test } from "vitest";
import { SANDBOX_GLOBALS } from "../expression/globals.ts";
import { projectSchema, triggerSchema, workflowSchema } from "../project/schema.ts";
import { stepSchema } from "../project/step-schema.ts";
import { GUIDE } from "./guide.ts";

const wordsOf = (...starts: string[]) =>
  starts.flatMap(
    (start) =>
      GUIDE.split("\n")
        .find((line) => line.startsWith(start))
        ?.match(/\w+\??/g) ?? [],
  );

const keysOf = (shape) =>
  Object.entries(shape).map(([key, schema]) => (schema.safeParse(undefined).success ? `${key}?` : key));

test.each([
  { lines: ["Project:"], shape: projectSchema.omit({ $schema: true, appId: true, layout: true }).shape },
  { lines: ["Workflow:"], shape: workflowSchema.shape },
  ...triggerSchema.options.map(({ shape }) => ({ lines: ["Trigger:"], shape })),
  ...stepSchema.options.map(({ shape }) => ({ lines: [`- ${shape.type.value}:`, "Every step:", "All but"], shape })),
])("the guide names each key, and whether it is optional: $lines.0", ({ lines, shape }) => {
  expect(wordsOf(...lines)).toEqual(expect.arrayContaining(keysOf(shape)));
});

test("each optional key in the guide is one of the format's", () => {
  const known = JSON.stringify(projectSchema.toJSONSchema());
  const keys = [...GUIDE.matchAll(/(\w+)\?/g)].map(([, key]) => key);
  expect(keys.filter((key) => !known.includes(`"${key}":`))).toEqual([]);
});

test("each helper in the guide exists", () => {
  const helpers = [.../Helpers: .*/.exec(GUIDE)[0].matchAll(/\w+(?=\()/g)].map(([call]) => call);
  expect(helpers).not.toEqual([]);
  for (const helper of helpers) expect(SANDBOX_GLOBALS).toContain(helper);
});
