import { expect, test } from "vitest";
import { createPracticeWorkspace } from "./workspace.ts";

function open() {
  const { credentials, fetch, store, models } = createPracticeWorkspace();
  const headers = { "x-auth-token": credentials.authToken, "x-user-id": credentials.userId };
  const send = async (name, init?) =>
    (await fetch(`${credentials.baseUrl}/api/v1/${name}`, { headers, ...init })).json();
  return {
    store,
    models,
    send,
    get: (name, query = {}) => send(`${name}?${new URLSearchParams(query)}`),
    post: (name, body) => send(name, { method: "POST", body: JSON.stringify(body) }),
  };
}

test.each([
  { given: ["channels.invite", { roomName: "admin-ops", username: "ann" }], want: "error-room-not-found" },
  { given: ["groups.setTopic", { roomName: "general", topic: "x" }], want: "error-room-not-found" },
  { given: ["channels.archive", { roomId: "general" }], want: "error-room-not-found" },
  { given: ["channels.invite", { roomName: "general", userId: "ann" }], want: "error-invalid-user" },
  { given: ["groups.create", { name: "general" }], want: "error-duplicate-channel-name" },
  { given: ["channels.create", { name: "two words" }], want: "error-invalid-room-name" },
  { given: ["users.create", { username: "ann" }], want: "error-field-unavailable" },
  { given: ["chat.postMessage", { channel: "#general", roomId: "x" }], want: "invalid-params" },
  { given: ["chat.postMessage", { channel: "#general", text: "x".repeat(5001) }], want: "error-message-size-exceeded" },
  { given: ["chat.postMessage", { channel: "@nobody", text: "x" }], want: "error-invalid-user" },
  { given: ["chat.sendMessage", { message: { msg: "x" } }], want: "error-room-not-found" },
  { given: ["rooms.mediaConfirm/room-6/none", {}], want: "invalid-file" },
])("$given.0 refuses with $want", async ({ given, want }) => {
  expect(await open().post(...given)).toMatchObject({ success: false, errorType: want });
});

test("it wants its credentials, and tells what it models", async () => {
  const { send, models } = open();
  expect(await send("me", { headers: {} })).toMatchObject({ status: "error" });
  expect(models({ method: "POST", path: "/api/v1/rooms.media/{rid}" })).toBe(true);
  expect(models({ method: "GET", path: "/api/v1/statistics" })).toBe(false);
});

test("a list is sorted, and comes a capped page at a time", async () => {
  const { store, get } = open();
  for (let index = 0; index < 150; index++) store.addUser(`user${index}`);
  expect(await get("users.list")).toMatchObject({ count: 50, offset: 0, total: 156 });
  const { users } = await get("users.list", { count: 500, offset: 1, sort: '{"username":-1}' });
  expect([users.length, users[0].username]).toEqual([100, "user148"]);
});

test("a room keeps what is done to it, and no other workspace sees that", async () => {
  const { get, post } = open();
  const { group } = await post("groups.create", { name: "launch", members: ["ann", "nobody"] });
  const room = { roomId: group._id };
  await post("groups.invite", { ...room, usernames: ["bob"] });
  await post("groups.kick", { ...room, username: "ann" });
  await post("groups.setTopic", { ...room, topic: "Friday" });
  expect((await get("groups.members", room)).members.map(({ username }) => username)).toEqual(["practice.bot", "bob"]);
  expect((await get("rooms.info", room)).room).toMatchObject({ t: "p", topic: "Friday", usersCount: 2 });
  expect(await open().get("rooms.nameExists", { roomName: "launch" })).toMatchObject({ exists: false });

  await post("groups.archive", room);
  expect(await post("chat.postMessage", { ...room, text: "x" })).toMatchObject({ errorType: "error-room-archived" });
});

test("history is newest first, within its bounds, and without thread replies unless asked", async () => {
  const { get, post } = open();
  const history = async (query?) => (await get("channels.history", { roomName: "general", ...query })).messages;
  const [newest, second, , oldest] = await history();
  const { message: reply } = await post("chat.postMessage", { roomId: newest.rid, tmid: newest._id, text: "Thanks" });
  const bounds = { oldest: oldest.ts, latest: second.ts };
  expect([(await history(bounds)).length, (await history({ ...bounds, inclusive: true })).length]).toEqual([1, 3]);
  expect([(await history())[0], (await history({ showThreadMessages: true }))[0]]).toEqual([newest, reply]);

  expect(await post("rooms.cleanHistory", { roomId: newest.rid, ...bounds, inclusive: true })).toMatchObject({
    count: 3,
  });
  expect(await history()).toEqual([newest]);
});

test("a direct message finds its room again, and can be edited, reacted to and deleted", async () => {
  const { get, post } = open();
  const { _id, rid } = (await post("chat.postMessage", { channel: "@bob", text: "Hi" })).message;
  expect((await post("dm.create", { username: "bob" })).room._id).toBe(rid);
  await post("chat.update", { roomId: rid, msgId: _id, text: "Hello" });
  await post("chat.react", { messageId: _id, emoji: "wave" });
  expect((await get("dm.history", { roomId: rid })).messages).toMatchObject([
    { msg: "Hello", reactions: { ":wave:": {} } },
  ]);
  await post("chat.delete", { roomId: rid, msgId: _id });
  expect(await get("chat.getMessage", { msgId: _id })).toMatchObject({ success: false });
});

test("a member gains and loses a room's roles, and is muted and unmuted", async () => {
  const { get, post } = open();
  const roomId = (await get("rooms.info", { roomName: "general" })).room._id;
  const bob = { roomId, username: "bob" };
  await post("channels.addModerator", bob);
  await post("rooms.muteUser", bob);
  expect((await get("channels.moderators", { roomId })).moderators).toMatchObject([{ username: "bob" }]);
  expect((await get("rooms.info", { roomId })).room.muted).toEqual(["bob"]);

  await post("rooms.unmuteUser", bob);
  await post("channels.kick", bob);
  expect((await get("rooms.roles", { rid: roomId })).roles).toMatchObject([{ roles: ["owner"] }]);
  expect((await get("rooms.info", { roomId })).room.muted).toEqual([]);
  expect(await get("rooms.isMember", bob)).toMatchObject({ isMember: false });
});

test("the sidebar, settings and discussions of a room are kept", async () => {
  const { get, post } = open();
  const roomId = (await get("rooms.info", { roomName: "general" })).room._id;
  await post("rooms.hide", { roomId });
  await post("rooms.favorite", { roomId, favorite: true });
  await post("rooms.saveRoomSettings", { rid: roomId, roomName: "lobby", roomTopic: "Hello" });
  await post("rooms.createDiscussion", { prid: roomId, t_name: "Plans", users: ["ann"] });
  expect((await get("subscriptions.get")).update[0]).toMatchObject({ name: "lobby", open: false, f: true });
  expect((await get("rooms.adminRooms", { filter: "lob", "types[]": "c" })).rooms).toMatchObject([{ topic: "Hello" }]);
  expect((await get("rooms.getDiscussions", { roomId })).discussions).toMatchObject([
    { fname: "Plans", usersCount: 2 },
  ]);
});

test("users change, take roles and are found by them", async () => {
  const { get, post } = open();
  const names = async (...query: [string, object]) => (await get(...query)).users.map(({ username }) => username);
  await post("roles.addUserToRole", { username: "bob", roleId: "guest" });
  await post("users.setStatus", { username: "bob", status: "busy" });
  expect(await post("users.deactivateIdle", { daysIdle: 90 })).toMatchObject({ count: 1 });
  expect(await names("roles.getUsersInRole", { role: "guest" })).toEqual(["bob"]);
  expect(await names("users.listByStatus", { status: "deactivated", "roles[]": "moderator" })).toEqual(["dev"]);
  const { _id: userId, status } = await get("users.getStatus", { username: "bob" });
  const { user } = await post("users.update", { userId, data: { bio: "Hi", password: "secret" } });
  expect([status, user.bio, user.password]).toEqual(["busy", "Hi", undefined]);
});

test("a pinned message is listed, and outlasts a cleaning that spares pins", async () => {
  const { get, post } = open();
  const [{ _id, rid: roomId }] = (await get("channels.history", { roomName: "general" })).messages;
  await post("chat.pinMessage", { messageId: _id });
  expect(await post("rooms.cleanHistory", { roomId, excludePinned: true })).toMatchObject({ count: 3 });
  expect((await get("chat.getPinnedMessages", { roomId })).messages).toMatchObject([{ _id }]);
});
