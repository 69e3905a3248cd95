import { describe, expect, test } from "vitest";
import { events, loadEvent } from "../catalog/events.ts";
import { faultIn } from "../engine/schema.ts";
import { createEvaluator } from "../expression/sandbox.ts";
import { parseScript } from "../expression/script.ts";
import { sampleEvent } from "./sample-event.ts";

const TIME = "2025-03-07T12:00:00.000Z";
const evaluate = createEvaluator();
const sample = (trigger, args?, params = { type: "object" }) =>
  sampleEvent({ params, steps: [], triggers: [trigger] } as never, trigger, TIME, args);

test.each(events)("the sample of $name fits its schema", async ({ name }) => {
  const event = await sample({ type: "event", event: name });
  expect(faultIn(event, structuredClone((await loadEvent(name)).payload))).toBeUndefined();
});

test("a new user is the practice workspace's newcomer", async () => {
  expect(await sample({ type: "event", event: "IPostUserCreated" })).toMatchObject({
    user: { username: "erin" },
    performedBy: { username: "ann" },
  });
});

test("a schedule's time is its next one, in its zone", async () => {
  const event = await sample({ type: "schedule", cron: "0 9 * * 1-5", timeZone: "Europe/Berlin" });
  expect(event).toEqual({ time: "2025-03-10T08:00:00.000Z" });
});

test("a command is typed with an example's arguments, by someone who may use it", async () => {
  const params = {
    why: "{{event.args.slice(2).join(' ')}}",
    who: "{{event.args[0]?.slice(0)}}",
    n: "{{+event.args[1]}}",
  };
  const trigger = { type: "command", command: "x", roles: ["moderator"], params };
  expect(await sample(trigger, { who: "bob", n: 2, why: "too loud" })).toMatchObject({
    text: "bob 2 too loud",
    args: ["bob", "2", "too", "loud"],
    sender: { roles: ["user", "moderator"] },
  });
});

test("a webhook's body has what the parameters take from it, in their types", async () => {
  const params = {
    count: "{{event.body.build.count}}",
    page: "{{event.query.page}}",
    both: "{{event.body.a + event.body.b}}",
  };
  const schema = { type: "object", properties: { count: { type: "integer", minimum: 5 }, page: { type: "integer" } } };
  expect(await sample({ type: "webhook", params }, undefined, schema)).toMatchObject({
    body: { build: { count: 5 }, a: "sample", b: "sample" },
    query: { page: "1" },
  });
});

describe("the sample passes the filter", () => {
  const message = { type: "event", event: "IPostMessageSent" };
  test.each([
    [message, 'event.room.slugifiedName === "support" && !event.threadId'],
    [message, 'event.text?.toLowerCase().includes("help") || event.pinned'],
    [message, '(event.text ?? "").startsWith("!deploy ") && event.sender.roles.includes("admin")'],
    [message, "return /^JIRA-\\d+$/.test(event.text)"],
    [{ type: "command", roles: ["any"] }, 'event.args[0] === "list"'],
    [{ type: "webhook" }, '["opened", "closed"].includes(event.body.action) && event.body.size > 10 && event.body.ok'],
  ])("%# %j %s", async (trigger, when) => {
    expect(await evaluate(parseScript(when), { event: await sample({ ...trigger, when }) })).toBeTruthy();
  });
});
