import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { loadEvent } from "../../../lib/catalog/events.ts";
import { SECRET, startBridge } from "../bridge/testing/bridge.ts";
import { integrationToken } from "./token.ts";

// Model-written documents and posts, in the shapes of Rocket.Chat's source.
const timestamp = "2026-01-02T03:04:05.000Z";
const editedAt = "2026-01-02T04:00:00.000Z";
const ann = {
  _id: "u1",
  username: "ann",
  name: "Ann",
  type: "user",
  active: true,
  roles: ["user"],
  settings: { x: 1 },
};
const room = {
  _id: "r1",
  name: "news",
  fname: "News",
  t: "c",
  ro: true,
  ts: timestamp,
  u: { _id: "u1", username: "ann" },
};
const message = {
  _id: "m1",
  msg: "newer",
  editedAt,
  editedBy: room.u,
  attachments: [{ title: "a.png", image_url: "/a" }],
};
const ids = { timestamp, user_id: "u1", user_name: "ann", channel_id: "r1", channel_name: "news" };
const said = { ...ids, message_id: "m1", text: "hello", bot: false };

const KNOWN = { "users.info": { user: ann }, "rooms.info": { room }, "chat.getMessage": { message } };

async function start(event, code = { params: { all: "{{event}}" } }, known = KNOWN) {
  const bridge = await startBridge({ job: { type: "event", event, ...code } }, { known });
  const path = Object.keys(bridge.routes).at(-1);
  const send = (post) => bridge.post(path, JSON.stringify({ token: integrationToken(SECRET), ...post }));
  return { ...bridge, send };
}

const user = { id: "u1", username: "ann", name: "Ann", isEnabled: true, roles: ["user"] };
const news = { id: "r1", slugifiedName: "news", displayName: "News", type: "c", isReadOnly: true, creator: user };

test.each([
  {
    event: "IPostMessageSent",
    given: said,
    want: {
      id: "m1",
      text: "hello",
      room: news,
      sender: user,
      attachments: [{ imageUrl: "/a", title: { value: "a.png" } }],
    },
  },
  { event: "IPostMessageUpdated", given: { ...said, isEdited: true }, want: { editor: user, time: editedAt } },
  { event: "IPostRoomCreate", given: { ...ids, room, owner: ann }, want: news },
  { event: "IPostRoomUserJoined", given: { ...ids, room, user: ann }, want: { room: news, joiningUser: user } },
  { event: "IPostRoomUserLeave", given: { ...ids, room, user: ann }, want: { room: news, leavingUser: user } },
  { event: "IPostUserCreated", given: { timestamp, user_id: "u1", user_name: "ann", user: ann }, want: { user } },
])("$event has the App's shape, and one id however often it comes", async ({ event, given, want }) => {
  const { send, runs } = await start(event);
  expect([await send(given), await send(given)]).toEqual(Array(2).fill({ status: 202, body: {} }));
  expect(runs[0].event).toMatchObject({ time: timestamp, ...want });
  expect(runs[1].id).toBe(runs[0].id);
  const schema = { ...(await loadEvent(event)).payload, additionalProperties: false };
  expect(new Validator(schema).validate(runs[0].event).errors).toEqual([]);
});

test.each([
  { given: "event.text.includes(event.sender.username) && !event.threadId && event.room.slugifiedName", want: [] },
  { given: "event.room.type === 'c'", want: ["rooms.info"] },
  { given: "event.sender.roles.length && event.files", want: ["chat.getMessage", "users.info"] },
])("$given looks up $want", async ({ given, want }) => {
  const { send, lookups } = await start("IPostMessageSent", { when: given });
  await send(said);
  expect(lookups).toEqual(want);
});

test.each([
  { given: said, want: "p" },
  { given: { ...said, channel_name: undefined }, want: "d" },
])("a room that the server cannot see is never taken for a public one", async ({ given, want }) => {
  const { send, runs } = await start("IPostMessageSent", undefined, {});
  await send(given);
  expect(runs[0].event).toMatchObject({ text: "hello", room: { type: want }, sender: { username: "ann" } });
});

test.each([
  { what: "a wrong token", given: { ...said, token: SECRET }, want: 401 },
  { what: "no token", given: { ...said, token: undefined }, want: 401 },
  { what: "the server's own message", given: { ...said, user_id: "server" }, want: 202 },
  { what: "an edit", given: { ...said, isEdited: true }, want: 202 },
  { what: "a post without data", given: {}, want: 202 },
])("$what starts nothing, and looks nothing up", async ({ given, want }) => {
  const { send, runs, lookups } = await start("IPostMessageSent");
  expect([(await send(given)).status, runs, lookups]).toEqual([want, [], []]);
});

test("for a post without data, the users of the last minutes are looked up", async () => {
  const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
  const births = { newest: ago(0), newer: ago(1), old: ago(60), older: ago(61) };
  const { send, runs } = await start("IPostUserCreated", undefined, {
    "users.listByStatus": { users: Object.keys(births).map((_id) => ({ _id })) },
    "users.info": ({ userId }) => ({ user: { _id: userId, username: userId, createdAt: births[userId] } }),
  });
  await send({ bot: false });
  await send({ bot: false });
  expect(runs.map(({ event }) => event.user.username)).toEqual(["newer", "newest", "newer", "newest"]);
  expect(new Set(runs.map(({ id }) => id)).size).toBe(2);
});

test.each([
  { given: "app:1 post:1", want: 1 },
  { given: "post:1 app:1 app:1 post:1", want: 1 },
  { given: "app:1 app:2", want: 2 },
  { given: "app:1 post:1 post:2 app:2", want: 2 },
])("the deliveries $given are $want events", async ({ given, want }) => {
  const name = "IPostRoomUserJoined";
  const { send, deliver, runs } = await start(name);
  for (const [way, id] of given.split(" ").map((one) => one.split(":"))) {
    if (way === "app") await deliver({ id, name, payload: { room: news, joiningUser: user } });
    else await send({ ...ids, room, user: ann, timestamp: id });
  }
  expect(new Set(runs.map(({ id }) => id)).size).toBe(want);
});

test("once the App is known to run, its fuller event comes before an integration's", async () => {
  const name = "IPostUserCreated";
  const { send, deliver, runs } = await start(name, { when: "event.performedBy" });
  await deliver({ id: "earlier", name, payload: { user: { id: "u0" } } });
  const posting = send({ timestamp, user_id: "u1", user: ann });
  await new Promise(setImmediate);
  await deliver({ name, payload: { user, performedBy: user } });
  await posting;
  expect(runs.slice(1).map(({ id, event }) => [id, "performedBy" in event])).toEqual([
    ["d1", true],
    ["d1", false],
  ]);
});
