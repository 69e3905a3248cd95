import { expect, test } from "vitest";
import { parseProject } from "./parse.ts";
import { renameProperty } from "./rename-parameter.ts";

const project = (key: string, read: string) => `workflows:
  - name: greet
    params:
      required: [${key}]
      properties:
        ${key}: { type: string } # stays too
    state:
      key: for {{params${read}}}
      update:
        - by {{params${read}}}
    singleton:
      key: for {{params${read}}}
    triggers:
      - type: tool
      - type: event
        params:
          ${key}: "{{event.user.username}}" # stays
    steps:
      - id: who
        type: transform
        expression: params${read} + steps.who.result + "params.who" + [1].map((params) => params.who) + params.whom
    output:
      text: Hi {{params${read}}}, not params.who
    examples:
      - args:
          ${key}: ada
      - args:
          who: both
          user: names
          user-name: stay
  - name: other
    steps:
      - id: once
        type: call
        workflow: greet
        inputMapping:
          ${key}: "{{params.who}}"
      - id: again
        type: call
        workflow: other
        inputMapping:
          who: ada
resources:
  - workflow: greet
    uriTemplate: "who://who/{${key}}{?whom,${key}*}"
`;

test.each([
  { given: "user", want: project("user", ".user") },
  { given: "user-name", want: project("user-name", '["user-name"]') },
])("renames the uses of a parameter to $given, and nothing else", ({ given, want }) => {
  expect(renameProperty(project("who", ".who"), ["workflows", 0, "params"], "who", given)).toBe(want);
});

const object = (properties) => ({ type: "object", properties });
const reading = (expression) => ({ id: "reader", type: "transform", expression });
const workflow = (keys, ...others) => ({ workflows: [{ name: "job", ...keys }, ...others] });

test.each([
  {
    what: "a parameter's own property",
    schema: ["workflows", 0, "params", "properties", "user"],
    make: (key) =>
      workflow({
        params: object({ user: object({ [key]: {} }), old: {} }),
        steps: [reading(`params.user.${key} + params.old`)],
        examples: [{ args: { user: { [key]: 1 }, old: 2 } }],
      }),
  },
  {
    what: "a form's field",
    schema: ["workflows", 0, "steps", 0, "requestedSchema"],
    make: (key) =>
      workflow({
        steps: [{ id: "form", requestedSchema: object({ [key]: {} }) }, reading(`steps.form.result.${key}`)],
        examples: [{ answers: { form: { [key]: 1 } } }],
      }),
  },
  {
    what: "a handler's input",
    schema: ["workflows", 0, "steps", 0, "inputSchema"],
    make: (key) => workflow({ steps: [{ inputSchema: object({ [key]: {} }), inputMapping: { [key]: 1 } }] }),
  },
  {
    what: "a workflow's output",
    schema: ["workflows", 0, "outputSchema"],
    make: (key) =>
      workflow(
        { outputSchema: object({ [key]: {} }), output: { [key]: 1 } },
        { steps: [{ id: "it", type: "call", workflow: "job" }, reading(`steps.it.result.${key}`)] },
      ),
  },
  {
    what: "a resource's variable",
    schema: ["resources", 0, "params"],
    make: (key) => ({
      resources: [{ uriTemplate: `a://{+${key}}`, params: object({ [key]: {} }), text: `{{params.${key}}}` }],
    }),
  },
  {
    what: "a property of a shared schema that refers to itself",
    schema: ["schemas", "User"],
    make: (key) => ({
      schemas: { User: object({ [key]: {}, boss: { $ref: "#/schemas/User" } }) },
      ...workflow({ params: object({ user: { $ref: "#/schemas/User" } }), steps: [reading(`params.user.${key}`)] }),
    }),
  },
])("renames $what", ({ schema, make }) => {
  expect(parseProject(renameProperty(JSON.stringify(make("old")), schema, "old", "fresh")).value).toEqual(
    make("fresh"),
  );
});

test("refuses a name that is taken", () => {
  const text = JSON.stringify(workflow({ params: object({ a: {}, b: {} }) }));
  expect(() => renameProperty(text, ["workflows", 0, "params"], "a", "b")).toThrow("`b` is taken");
});
