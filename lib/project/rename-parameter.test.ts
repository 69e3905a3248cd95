import { expect, test } from "vitest";
import { renameParameterUses } from "./rename-parameter.ts";

const project = (key: string, read: string) => `workflows:
  - name: greet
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
`;

test.each([
  { given: "user", want: project("user", ".user") },
  { given: "user-name", want: project("user-name", '["user-name"]') },
])("renames the uses of a parameter to $given, and nothing else", ({ given, want }) => {
  expect(renameParameterUses(project("who", ".who"), 0, "who", given)).toBe(want);
});
