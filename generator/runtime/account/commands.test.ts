import { expect, test } from "vitest";
import { store } from "./credentials.ts";
import { runCommand, scratchRoot, startWorkspace, TOKEN } from "./testing/fixtures.ts";

const call = (operationId) => ({ type: "api_call", operationId });
const plan = {
  workflows: [
    { name: "onboard", triggers: [], steps: [call("groups.create"), call("anyRoom.invite")] },
    { name: "launch", triggers: [], steps: [{ type: "transform" }, call("groups.create")] },
  ],
};
const routes = {
  "groups.create": { permissions: ["create-p"] },
  "groups.invite": { permissions: [["add-to-any", "add-to-joined"]] },
  "channels.invite": {},
};

async function run(argv, holders, authToken = TOKEN) {
  const root = scratchRoot();
  store(root, { baseUrl: (await startWorkspace(holders)).baseUrl, authToken, userId: "u1" });
  return runCommand(argv, { plan, routes, root });
}

test("doctor names each lack with its workflows and operations", async () => {
  const { code, lines } = await run(["doctor"], { "create-p": ["admin"], "add-to-joined": ["admin", "owner"] });
  expect([code, lines.filter((line) => line.startsWith("Missing"))]).toEqual([
    1,
    [
      "Missing: create-p, needed by onboard (groups.create), launch (groups.create).",
      "Missing: add-to-any or add-to-joined, needed by onboard (groups.invite). It works only in rooms where ann is owner.",
    ],
  ]);
});

test.each([
  { given: ["admin"], want: /^Advice: without api-bypass-rate-limit/ },
  { given: ["user"], want: /^ann has each permission/ },
])("one alternative is enough, and a bypass for $given is only advice", async ({ given, want }) => {
  const holders = { "create-p": ["user"], "add-to-joined": ["user"], "api-bypass-rate-limit": given };
  const { code, lines } = await run(["doctor"], holders);
  expect([code, lines.at(-1)]).toEqual([0, expect.stringMatching(want)]);
});

test.each([
  { given: ["doctor"], want: { code: 1, lines: [expect.stringContaining("ROCKETCHAT_AUTH_TOKEN")] } },
  { given: ["login", "a-token"], want: { code: 2, lines: [expect.stringContaining("login, logout or doctor")] } },
])("$given with a stale token", async ({ given, want }) => {
  expect(await run(given, {}, "stale")).toEqual(want);
});
