import { expect, test } from "vitest";
import type { Project } from "../../lib/project/schema.ts";
import { complete, completeTemplate } from "./completions.ts";
import { scopeOf } from "./scope.ts";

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
    items: { each: { type: "object", properties: { email: text } } },
  },
];
const [workflow] = project.workflows;
const scope = scopeOf({ project, workflow, workflowIndex: 0 }, scopes, workflow.steps[1]);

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
  { given: "other.params.", want: [] },
  { given: "params.constructor.", want: [] },
])("completes $given", ({ given, want }) => {
  expect(complete(scope, given).map(({ from, insert }) => given.slice(0, from) + insert)).toEqual(want);
});

test.each([
  { given: "Hi {{ params.ro", want: ["room"] },
  { given: "Hi params.ro", want: [] },
  { given: "{{params.room}} params.ro", want: [] },
])("in text, completes only inside a template: $given", ({ given, want }) => {
  expect(completeTemplate(scope, given).map(({ name }) => name)).toEqual(want);
});
