import { expect, test } from "vitest";
import { skippingClock } from "../clock.ts";
import { ask, finish, flow, say } from "../testing/harness.ts";

/** Each look at the message finds the next of `looks`, and then the last again. */
async function asked(looks, step = {}, ports = {}) {
  const posts = [];
  const clock = skippingClock();
  const workspace = {
    async call(operation, input) {
      if (operation === "chat.postMessage") return { message: { _id: `m${posts.push(input)}` } };
      expect(input).toEqual({ msgId: "m1" });
      const look = looks.length > 1 ? looks.shift() : looks[0];
      if (look instanceof Error) throw look;
      const entries = Object.entries(look).map(([emoji, username]) => [emoji, { usernames: [username] }]);
      return { message: { reactions: entries.length > 0 ? Object.fromEntries(entries) : undefined } };
    },
  };
  const steps = [ask("q", { ask: "@{{params.who}}", timeout: "1m", ...step }), say("go", "go", { after: ["q"] })];
  const options = { args: { who: "Ann" }, clock, openWorkspace: () => workspace, ...ports };
  const { status, errors } = await finish([flow("main", steps)], options);
  return { status, errors, posts, waitedMs: clock.now() - Date.now() };
}

test.each([
  [[{}, { ":white_check_mark:": "ann" }], "ok"],
  [[{ ":thumbsup_tone3:": "ann" }], "ok"],
  [[new Error("502"), { ":+1:": "ann" }], "ok"],
  [[{ ":x:": "bob" }, { ":x:": "bob", ":+1:": "ann" }], "ok"],
  [[{ ":x:": "ann" }, { ":+1:": "ann" }], "declined"],
  [[{ ":+1:": "ann", ":-1:": "ann" }], "declined"],
  [[{ ":white_check_mark:": "bob", ":eyes:": "ann" }], "declined"],
  [[new Error("502")], "failed"],
])("the reactions %j end the run %s", async (looks, want) => {
  const { status, posts } = await asked(looks);
  expect(posts[0]).toEqual({ channel: "@Ann", text: expect.stringMatching(/^Go ahead\?\n\nReact/) });
  expect([status, posts.length]).toEqual([want, want === "ok" ? 2 : 1]);
});

test("no answer within the timeout declines, as onDecline says", async () => {
  const { status, posts, waitedMs } = await asked([{}], { onDecline: "skip_remaining" });
  expect([status, posts.length]).toEqual(["ok", 1]);
  expect(waitedMs).toBeGreaterThan(30_000);
});

test("the client's form goes before a message, and a message before the agent", async () => {
  expect((await asked([{}], {}, { person: async () => ({}) })).posts).toMatchObject([{ text: "go" }]);
  expect((await asked([{ ":x:": "ann" }], { relay: true }, { rounds: { form: false } })).status).toBe("declined");
});

test("a form with fields cannot be answered by a reaction", async () => {
  const { errors, posts } = await asked([{}], { requestedSchema: { type: "object", properties: { n: {} } } });
  expect([errors[0].message, posts]).toEqual([expect.stringContaining("No person can be asked"), []]);
});

test.each(["", "#general", "ann bob"])("%j is not asked", async (who) => {
  const { errors, posts } = await asked([{}], { ask: "{{params.who}}" }, { args: { who } });
  expect([errors[0].message, posts]).toEqual([expect.stringContaining("is no username"), []]);
});
