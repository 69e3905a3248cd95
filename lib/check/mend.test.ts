import { expect, test } from "vitest";
import { applyFix } from "../project/fix.ts";
import { parseProject } from "../project/parse.ts";
import { check } from "./check.ts";
import { mend } from "./mend.ts";

const file = (step) => `format: 1
name: test # stays
workflows:
  - name: main
    description: A test.
    params: { type: object, properties: { name: { type: string } }, required: [name] }
    steps:
      - { id: who, type: api_call, operationId: users.info, inputMapping: { username: ann } }
      # So does this.
      - ${step}
`;
const say = (text, more = "") =>
  `{ id: a, type: api_call, operationId: chat.postMessage, inputMapping: { channel: "#x", text: "${text}" }${more} }`;

test.each([
  ["a key", say("x", ", lable: Hi"), say("x", ", label: Hi")],
  ["a field", say("x").replace("channel", "chanel"), say("x")],
  ["an operation", say("x").replace("postMessage", "psotMessage"), say("x")],
  ["a type, and what it hid", say("{{params.nmae}}").replace("api_call", "api-call"), say("{{params.name}}")],
  ["each read, and no text", say("nmae {{params.nmae}}{{params.nmae}}"), say("nmae {{params.name}}{{params.name}}")],
  ["a forgotten `.result`", say("{{steps.who.user.usernme}}"), say("{{steps.who.result.user.username}}")],
  ["one id for a list", say("x", ", dependsOn: who"), say("x", ", dependsOn: [who]")],
])("mends %s", async (_, given, want) => {
  const { text, fixed } = await mend(file(given));
  expect(parseProject(text).value).toEqual(parseProject(file(want)).value);
  expect(text).toMatch(/# stays[\s\S]*# So does this/);
  expect(fixed.length).toBeGreaterThan(0);
  expect((await check(parseProject(text).value)).ok).toBe(true);
});

test.each([
  ["another verb", "{ id: a, type: api_call, operationId: chat.undelete }"],
  ["a slip that would destroy", "{ id: a, type: api_call, operationId: chat.delet }"],
  ["a filter that is ignored", '{ id: a, type: api_call, operationId: users.list, inputMapping: { query: "{}" } }'],
  ["another number", say("x", ", dependsOn: [who2]")],
  ["a name without its root", say("{{name}}")],
])("leaves %s to its author", async (_, given) => {
  expect(await mend(file(given))).toEqual({ text: file(given), fixed: [] });
});

test("a fix that is not sure is made on request", async () => {
  const text = file(say("{{name}} {{who.user.name}}"));
  const { problems } = await check(parseProject(text).value);
  const fixed = applyFix(
    text,
    problems.find(({ message }) => message.startsWith("`who`")),
  );
  expect(fixed).toContain("{{name}} {{steps.who.result.user.name}}");
});
