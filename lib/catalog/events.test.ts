import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { events, findEvent, loadEvent } from "./events.ts";

test("holds every interface of the Apps-Engine, by kind", () => {
  const counts = {};
  for (const { kind } of events) counts[kind] = (counts[kind] ?? 0) + 1;
  expect(counts).toEqual({ post: 32, prevent: 9, extend: 3, modify: 3, email: 1, uikit: 2 });
});

test.each([
  { given: "IPostMessageSent", want: ["executePostMessageSent"] },
  { given: "IPostUserCreated", want: ["executePostUserCreated"] },
  { given: "IPostUserUpdated", want: ["executePostUserUpdated"] },
  { given: "IPostUserDeleted", want: ["executePostUserDeleted"] },
  { given: "IPreLivechatRoomCreatePrevent", want: ["executeLivechatRoomCreatePrevent"] },
  { given: "IUIKitLivechatInteractionHandler", want: ["executeLivechatBlockActionHandler"] },
  { given: "constructor", want: undefined },
])("the methods of $given", ({ given, want }) => {
  expect(findEvent(given)?.methods).toEqual(want);
});

test.each(events)("the payload of $name stands alone, and has a time and no token", async ({ name }) => {
  const { payload } = await loadEvent(name);
  const text = JSON.stringify(payload);
  const referred = [...text.matchAll(/"#\/\$defs\/(\w+)"/g)].map(([, definition]) => definition);
  expect(new Set(Object.keys(payload.$defs ?? {}))).toEqual(new Set(referred));
  expect(payload.required).toContain("time");
  expect(Object.keys(payload.properties).length).toBeGreaterThan(1);
  expect(text).not.toMatch(/token"/i);
});

test("a visitor's message, which lacks much that the types require, fits its schema", async () => {
  const { payload } = await loadEvent("IPostMessageSent");
  const message = {
    time: "2026-01-02T03:04:05.000Z",
    createdAt: "2026-01-02T03:04:05.000Z",
    sender: { id: "v1", username: "guest-1", type: "unknown" },
    room: { id: "r1", type: "l", visitor: { username: "guest-1", name: "Vi" } },
    reactions: { ":tada:": { usernames: ["ann"] } },
  };
  expect(new Validator(payload).validate(message).errors).toEqual([]);
  expect(new Validator(payload).validate({ ...message, createdAt: 5 }).valid).toBe(false);
});

test("an unknown event is refused by name", async () => {
  await expect(loadEvent("IPostNothing")).rejects.toThrow('no event "IPostNothing"');
});
