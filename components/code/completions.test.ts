import { expect, test } from "vitest";
import type { Project } from "../../lib/project/schema.ts";
import { complete, isInTemplate } from "./completions.ts";
import { scopeAt } from "./scope.ts";
import { siteOf } from "./site.ts";

const text = { type: "string" };
const user = { type: "object", properties: { name: text, boss: { $ref: "#/$defs/User" } } };
const project: Project = {
  format: 1,
  name: "sample",
  env: [{ name: "KEY" }, { name: "TEAM", secret: false }],
  workflows: [
    {
      name: "job",
      description: "A job.",
      steps: [
        { id: "find-all", type: "transform", expression: "[]" },
        { id: "each", type: "transform", expression: "1", forEach: [], as: "person" },
        { id: "later", type: "transform", expression: "steps.each.result" },
      ],
    },
  ],
};
const scopes = [
  {
    params: { type: "object", properties: { room: text, reason: text, days: { type: "integer" } } },
    results: { "find-all": { type: "array", items: { $ref: "#/$defs/User" }, $defs: { User: user } } },
    events: [],
    items: { each: { type: "object", properties: { email: text } } },
  },
];
const scope = scopeAt(project, { scopes }, siteOf(["workflows", 0, "steps", 1]));

test.each([
  { given: "", want: ["person", "params", "steps", "env", "self"] },
  { given: "1 + params.R", want: ["1 + params.room", "1 + params.reason"] },
  { given: "[...params?.d", want: ["[...params?.days"] },
  { given: "person.", want: ["person.email"] },
  { given: "env.", want: ["env.TEAM"] },
  { given: "steps.", want: ['steps["find-all"]'] },
  { given: "steps?.f", want: ['steps?.["find-all"]'] },
  { given: 'steps["find-all"].result.len', want: ['steps["find-all"].result.length'] },
  { given: "steps['find-all'].result[i].boss.n", want: ["steps['find-all'].result[i].boss.name"] },
  { given: "list.map(f).", want: [] },
  { given: "1.", want: [] },
  { given: "other.params.", want: [] },
  { given: "params.constructor.", want: [] },
])("completes $given", ({ given, want }) => {
  expect(complete(scope, given).map(({ from, insert }) => given.slice(0, from) + insert)).toEqual(want);
});

const USERS = 'steps["find-all"].result';

test.each([
  { given: `${USERS}.filter((user) => user.n`, want: ["name"] },
  { given: `${USERS}\n  .filter((user) => user.name !== "")\n  .map(one => one.boss.n`, want: ["name"] },
  { given: `${USERS}.map((user) => ({ nick: user.name })).at(0).n`, want: ["nick"] },
  { given: `const [a, b] = [1, 2];\nconst users = ${USERS};\nfor (const user of users) { if (user.n`, want: ["name"] },
  { given: `const { boss: chief } = ${USERS}[0]; return chief.n`, want: ["name"] },
  { given: `${USERS}.map((user) => us`, want: ["user"] },
  { given: `${USERS}.map((user) => 1).length + us`, want: [] },
  { given: "{ const inner = 1; } inn", want: [] },
])("follows the code's own variables: $given", ({ given, want }) => {
  expect(complete(scope, given).map(({ name }) => name)).toEqual(want);
});

test("tells each offer's type", () => {
  expect(complete(scope, 'steps["find-all"].res')).toMatchObject([{ name: "result", detail: "list of object" }]);
});

test.each([
  { given: "Hi {{ params.ro", want: true },
  { given: "Hi params.ro", want: false },
  { given: "{{params.room}} params.ro", want: false },
])("knows whether text ends inside a template: $given", ({ given, want }) => {
  expect(isInTemplate(given)).toBe(want);
});
