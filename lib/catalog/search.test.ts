import { expect, test } from "vitest";
import { search } from "./search.ts";
import { ADMIN_JOBS } from "./testing/admin-jobs.ts";
import { JOBS } from "./testing/jobs.ts";

const namesFor = (text, limit) => search(text, limit).operations.map(({ name }) => name);

test.each([
  ["pin a message", "chat.pinMessage"],
  ["kick someone from a channel", "anyRoom.kick"],
  ["suspending an account", "users.setActiveStatus"],
  ["transfer a customer to another agent", "livechat/room.forward"],
  ["upload a file", "rooms.uploadFile"],
  ["channels.invite", "channels.invite"],
  ["post-api-v1-im_create", "dm.create"],
  ["POST livechat/department/{_id}/agents", "POST livechat/department/{_id}/agents"],
  ["chat.postM", "chat.postMessage"],
])("%j finds %s first", (given, want) => {
  expect(namesFor(given)[0]).toBe(want);
});

function missedIn([job, ...actions]) {
  const names = namesFor(job, 20);
  return actions.filter((action) => !action.split(/(?<!GET|POST) /).some((name) => names.includes(name)));
}

test.each(JOBS)("twenty hits cover: %s", (...job) => {
  expect(missedIn(job)).toEqual([]);
});

test("twenty hits cover nine in ten actions of jobs in admins' words", () => {
  const actions = ADMIN_JOBS.flatMap(([, ...needed]) => needed);
  expect(ADMIN_JOBS.flatMap(missedIn).length).toBeLessThanOrEqual(actions.length / 10);
});

test("each clause of a job has its operation among ten hits", () => {
  expect(namesFor(JOBS[0][0])).toEqual(expect.arrayContaining(["anyRoom.invite", "chat.postMessage", "groups.create"]));
});

test("siblings are one hit, with all their routes", () => {
  const { operations } = search("set the topic of a room");
  expect(operations.filter(({ name }) => name.endsWith(".setTopic"))).toEqual([
    {
      name: "anyRoom.setTopic",
      summary: "Set the topic of a room of any type",
      routes: ["POST /api/v1/channels.setTopic", "POST /api/v1/groups.setTopic", "POST /api/v1/dm.setTopic"],
    },
  ]);
});

test.each([
  ["When a new user is created, send them a direct message in a private room.", "IPostUserCreated"],
  ["whenever somebody makes a new channel", "IPostRoomCreate"],
])("%j finds the event %s first", (given, want) => {
  expect(search(given).events[0].name).toBe(want);
});

test.each([1, 3, 10])("a limit of %i is kept", (limit) => {
  expect(namesFor(JOBS[0][0], limit)).toHaveLength(limit);
});

test.each(["", "  ", "the of and", "zzz qqq xxx www vvv", "constructor __proto__", "你好"])(
  "%j finds nothing",
  (given) => {
    expect(search(given)).toEqual({ operations: [], events: [] });
  },
);
