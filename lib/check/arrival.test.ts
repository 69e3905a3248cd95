import { expect, test } from "vitest";
import { arrivalOf } from "./arrival.ts";

test.each([
  { given: { type: "tool" }, want: ["client"] },
  { given: { type: "schedule" }, want: ["clock"] },
  { given: { type: "webhook" }, want: ["hook"] },
  { given: { type: "webhook", app: true }, want: ["hook", "app"] },
  { given: { type: "command" }, want: ["app"] },
  { given: { type: "event", event: "IPreMessageSentPrevent" }, want: ["app"] },
  { given: { type: "event", event: "IPostMessageReacted" }, want: ["app"] },
  { given: { type: "event", event: "IPostRoomUserJoined" }, want: ["app", "integration"] },
])("$given arrives by $want", ({ given, want }) => {
  expect(arrivalOf(given).map(({ way }) => way)).toEqual(want);
});

test.each([
  {
    given: { event: "IPostUserCreated", params: { a: "{{event.user.username}}", b: "{{event.performedBy?.name}}" } },
    want: ["event.performedBy"],
  },
  {
    given: { event: "IPostMessageSent", when: "const { room } = event; return room.visitor && room.creator.roles" },
    want: ["event.room.visitor"],
  },
  { given: { event: "IPostMessageSent", when: "event.attachments[0].title.value > event.time" }, want: [] },
  { given: { event: "IPostRoomCreate", when: "event.(", params: { all: "{{event}}" } }, want: [] },
])("an integration lacks $want of $given", ({ given, want }) => {
  expect(arrivalOf({ type: "event", ...given }).map(({ missing }) => missing)).toEqual([[], want]);
});
