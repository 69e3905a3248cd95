import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { examples } from "../lib/draft/examples.ts";
import { summaryOf } from "./report.ts";
import { requestsIn } from "./requests.ts";
import { score } from "./score.ts";

const [{ text: onboarding }] = examples;

const replying = (reply: string) => async (request) => {
  request.onUsage({ input: 900, output: 100 });
  return reply;
};

test("tells a draft that runs from one that only passes check, and from those that do not", async () => {
  const replies = [
    onboarding,
    onboarding.replace("const forRoles =", 'if (channelOf) throw new Error("Oops");\n          const forRoles ='),
    onboarding.replace("operationId: users.info", "operationId: users.inof"),
    '{"cannot": "No."}',
  ];
  const scores = [];
  for (const reply of replies) scores.push(await score("Onboard people", replying(reply)));
  expect(scores.map(({ verdict }) => verdict)).toEqual(["runs", "checks", "unfinished", "cannot"]);
  expect(scores[1].detail).toMatch(/^onboard_user ended failed.*Oops/);
  expect(summaryOf(scores).split("\n")).toEqual([
    "Pass check: 2 of 4 (50%)",
    "Run on the practice workspace: 1 of 4 (25%)",
    "Declined, or answered with a question: 1 of 4 (25%)",
    "Tokens: 7,000 in all, 1,750 a request, 4,000 at most",
  ]);
});

test.each([
  "# Ours\n#general gets a greeting\n\nTwo\n",
  "\uFEFF#general gets a greeting\r\n\tTwo",
  '\uFEFF["#general gets a greeting", {"id": 2, "request": "Two"}]',
])("reads the requests in %j", (given) => {
  expect(requestsIn(given)).toEqual(["#general gets a greeting", "Two"]);
});

test("names an entry that is no request", () => {
  expect(() => requestsIn('["One", {"text": "Two"}]')).toThrow("Entry 2");
});

test("no request of the built-in set is an example's", () => {
  const requests = requestsIn(readFileSync("eval/requests.txt", "utf8"));
  expect(requests.length).toBeGreaterThan(20);
  expect(examples.filter(({ prompt }) => requests.includes(prompt))).toEqual([]);
});
