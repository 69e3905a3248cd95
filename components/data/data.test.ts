import { expect, test } from "vitest";
import { listOf, objectOf } from "../../lib/check/types/forms.ts";
import { outcomeOf } from "../../lib/check/types/names.ts";
import { link } from "../../lib/check/types/refs.ts";
import { rootsOf, rowsOf, search } from "./data.ts";

const text = { type: "string" };
const user = link({ type: "object", properties: { name: text, boss: { $ref: "#" } } });
const steps = objectOf([
  ["all-users", outcomeOf(listOf(user))],
  ["fetch", outcomeOf({})],
]);
const roots = rootsOf(objectOf(Object.entries({ event: user, steps })), { steps: { fetch: { result: { "a b": 1 } } } });

test("lists what the types and the last run know, each with the code that reads it", () => {
  const rows = rowsOf(roots, ({ name }) => name !== "boss" && name !== "event");
  expect(rows.map(({ expression, value }) => [expression, value])).toEqual([
    ["event", undefined],
    ['steps["all-users"].result', undefined],
    ['steps["all-users"].result[0]', undefined],
    ['steps["all-users"].result[0].name', undefined],
    ['steps["all-users"].result[0].boss', undefined],
    ['steps["all-users"].result.length', undefined],
    ["steps.fetch.result", { "a b": 1 }],
    ['steps.fetch.result["a b"]', 1],
  ]);
});

test("finds the shallowest first, ends in a type without end, and guards what an event may lack", () => {
  const found = search(roots, "event name").map(({ expression }) => expression);
  expect(found.slice(0, 3)).toEqual(["event.name", "event.boss?.name", "event.boss?.boss?.name"]);
  expect(search(roots, "nowhere")).toEqual([]);
});
