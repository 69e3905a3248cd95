import { expect, test } from "vitest";
import { answerIn, dataIn } from "./reply.ts";

const FENCE = "```";
const yaml = `format: 1\nname: a\n\n# A comment\nworkflows:\n  - prompt: |\n      ${FENCE}\n      code\n      ${FENCE}\n`;
const value = { format: 1, name: "a", workflows: [{ prompt: `${FENCE}\ncode\n${FENCE}\n` }] };
const fenced = (text: string, language = "yaml") => `${FENCE}${language}\n${text}${FENCE}\n`;

test.each([
  { name: "bare", given: yaml },
  { name: "in a fence", given: fenced(yaml) },
  { name: "in a fence with no language, among chatter", given: `Sure!\n\n${fenced(yaml, "")}\nEnjoy: it works.` },
  { name: "bare among chatter", given: `Here it is:\n\n${yaml}\nNote: this needs an admin.` },
  { name: "in a fence that never closes", given: `${FENCE}yaml\n${yaml}` },
  { name: "in an indented fence", given: `1. Save this:\n${fenced(yaml).replace(/^/gm, "   ")}` },
  { name: "with a BOM and CRLF", given: `\uFEFF${fenced(yaml).replaceAll("\n", "\r\n")}` },
  { name: "before a block of commands", given: `${fenced(yaml)}Then:\n${fenced("npm start\n", "sh")}` },
  { name: "after a first try", given: `${fenced("workflows: []\n")}Better:\n${fenced(yaml)}` },
  { name: "after thoughts", given: `<think>\n${fenced("workflows: []\n")}</think>\n${yaml}` },
  { name: "as JSON in a fence", given: fenced(`${JSON.stringify(value, null, 2)}\n`, "json") },
  { name: "as JSON among chatter", given: `Here:\n${JSON.stringify(value)}\nDone.` },
  { name: "as JSON within a line", given: `Use {braces} and {"a": "}"}. So: ${JSON.stringify(value)} Fine? {ok}` },
])("finds a project $name", ({ given }) => {
  expect(dataIn(given).value).toEqual(value);
});

test.each(["Happy to help!", "Which workflows: one or two?", fenced("npm start\n", "sh"), '{"answer": 1}'])(
  "finds none in %j",
  (given) => {
    expect(dataIn(given)).toBeUndefined();
  },
);

test("JSON that breaks off is found, with its fault", () => {
  expect(dataIn('Here: {"outline": [{"name": "a"')).toMatchObject({ fault: expect.stringContaining("not valid JSON") });
});

test.each([
  { given: '{"cannot": "No such thing."}', want: { type: "cannot", message: "No such thing." } },
  { given: "question: Which room?", want: { type: "question", message: "Which room?" } },
  { given: '{"outline": [], "cannot": null, "question": "Who?"}', want: { type: "question", message: "Who?" } },
  { given: '{"outline": [{}], "question": "None"}', want: undefined },
])("the answer in $given", ({ given, want }) => {
  expect(answerIn(dataIn(given))).toEqual(want);
});
