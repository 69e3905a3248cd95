import { expect, test } from "vitest";
import { failureOf, ok, scripted } from "../rocketchat/testing/scripted.ts";
import { loadRoutes } from "./operations.ts";

const clientFor = async (operation) => scripted(await loadRoutes([operation]), () => ok({ messages: [], rooms: [] }));

test.each([
  ["chat.postMessage", { channel: "#a", roomId: "#b", text: "x" }, 'it does not take "channel" and "roomId" together'],
  ["chat.postMessage", { text: "x" }, 'it needs "roomId" or "channel"'],
  ["chat.postMessage", { channel: ["#a", "@"] }, '"channel" is "@", which names nothing'],
  ["chat.sendMessage", { message: { rid: "#" } }, '"rid" is "#", which names nothing'],
  ["anyRoom.invite", { roomId: "#a", userId: "@" }, '"userId" is "@", which names nothing'],
  ["users.setStatus", { userId: "", status: "away" }, '"userId" is "", which names nothing'],
  ["channels.create", { name: null }, 'it needs "name"'],
  ["users.info", { username: { $ne: "" } }, '"username" takes one value, but it is an object'],
  ["chat.delete", { roomId: "r", msgId: ["a", "b"] }, '"msgId" takes one value, but it is a list'],
  ["chat.syncMessages", { roomId: "r", count: 0 }, 'a "count" of 0 would mean no limit'],
])("%s sends nothing for %j", async (operation, given, want) => {
  const { call, requests } = await clientFor(operation);
  expect((await failureOf(call(operation, given))).message).toBe(`${operation} was not called: ${want}.`);
  expect(requests).toEqual([]);
});

test.each([
  ["chat.postMessage", { channel: ["#a", "@b"], attachments: [{ text: "x" }] }],
  ["chat.postMessage", { channel: "#a", tmid: null, text: "" }],
  ["channels.history", { roomName: "a", oldest: null, count: 5 }],
  ["rooms.adminRooms", { types: ["c"], sort: { name: 1 } }],
])("%s sends %j", async (operation, given) => {
  const { call, names } = await clientFor(operation);
  await call(operation, given);
  expect(names()).toEqual([operation]);
});
