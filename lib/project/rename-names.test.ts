import { expect, test } from "vitest";
import { stringify } from "yaml";
import { renameStep, renameWorkflow } from "./edit.ts";
import { parseProject } from "./parse.ts";
import { renameLoopItem, renamePromptArgument, renameSharedSchema, renameVariable } from "./rename-names.ts";

test.each([
  {
    what: "a variable",
    rename: (text) => renameVariable(text, ["env", 0], "fresh"),
    make: (name) => ({
      env: [{ name }],
      workflows: [{ triggers: [{ when: `env.${name}` }], steps: [{ type: "http", url: `{{env.${name}}}/env.old` }] }],
      resources: [{ text: `{{env.${name}}}` }],
      prompts: [{ text: `{{env.${name}}}` }],
    }),
  },
  {
    what: "a prompt's argument",
    rename: (text) => renamePromptArgument(text, ["prompts", 0, "arguments", 0], "fresh"),
    make: (name) => ({ prompts: [{ arguments: [{ name }], text: `{{params.${name}}}` }, { text: "{{params.old}}" }] }),
  },
  {
    what: "a shared schema",
    rename: (text) => renameSharedSchema(text, "old", "fresh"),
    make: (name) => ({
      schemas: { [name]: { items: { $ref: `#/schemas/${name}` } }, older: { $ref: `#/schemas/${name}/items` } },
      workflows: [{ params: { $ref: "#/schemas/older" } }],
    }),
  },
  {
    what: "a loop's item",
    rename: (text) => renameLoopItem(text, ["workflows", 0, "steps", 0], "fresh"),
    make: (as) => ({
      workflows: [{ steps: [{ type: "transform", forEach: "{{old}}", as, expression: `${as}.old` }] }],
    }),
  },
  {
    what: "a workflow, but not its stored state",
    rename: (text) => renameWorkflow(text, 0, "fresh"),
    make: (name) => ({
      workflows: [
        { name, state: { key: "all", ...(name === "fresh" && { name: "old" }) } },
        { name: "other", onFailure: name, steps: [{ type: "call", workflow: name }] },
      ],
      resources: [{ workflow: name }],
    }),
  },
  {
    what: "a step",
    rename: (text) => renameStep(text, 0, "old", "fresh"),
    make: (id) => ({
      workflows: [
        {
          state: { update: { count: `{{steps.${id}.result}}` } },
          steps: [
            { id },
            { type: "wait", duration: `{{steps.${id}.result}}`, until: `{{steps.${id}.result}}` },
            { type: "elicitation", ask: `{{steps.${id}.result}}` },
            { type: "handler", inputMapping: { a: `{{steps.${id}.result}}` } },
          ],
        },
      ],
    }),
  },
])("renames $what", ({ rename, make }) => {
  expect(parseProject(rename(stringify(make("old")))).value).toEqual(make("fresh"));
});

test.each([
  { rename: (text) => renameVariable(text, ["env", 0], "B"), want: "`B` is taken" },
  { rename: (text) => renameSharedSchema(text, "A", "B"), want: "`B` is taken" },
  { rename: (text) => renameLoopItem(text, ["workflows", 0, "steps", 0], "params"), want: "already reads" },
  { rename: (text) => renameLoopItem(text, ["workflows", 0, "steps", 0], "a-b"), want: "cannot name" },
])("refuses with $want", ({ rename, want }) => {
  const steps = [{ type: "transform", expression: "item + params.a" }];
  const project = { env: [{ name: "A" }, { name: "B" }], schemas: { A: {}, B: {} }, workflows: [{ steps }] };
  expect(() => rename(stringify(project))).toThrow(want);
});
