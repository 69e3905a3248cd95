import { expect, test } from "vitest";
import { IRREGULAR_IDS } from "./irregular-ids.ts";
import { builtInOperations, findOperation, nearestOperations } from "./operations.ts";
import { createLookup, spellingsOf } from "./spellings.ts";

test.each([
  ["post-api-v1-chat.postMessage", "chat.postMessage"],
  ["post-api-v1-chat_postMessage", "chat.postMessage"],
  ["POST chat.postMessage", "chat.postMessage"],
  ["POST /api/v1/chat.postMessage", "chat.postMessage"],
  ["im.list.everyone", "dm.list.everyone"],
  ["post-api-v1-im_create", "dm.create"],
  ["dm.blockUser", "im.blockUser"],
  ["GET livechat/department/:id", "GET livechat/department/{_id}"],
  ["get-api-v1-livechat-department-:_id", "GET livechat/department/{_id}"],
  ["get-api-v1-rooms_delete", "rooms.delete"],
  ["livechat/department", undefined],
  ["GET chat.postMessage", undefined],
  ["get-api-v1-chat.delete", undefined],
  ["chat.postmessage", undefined],
  ["chat.undelete", undefined],
  ["__proto__", undefined],
])("%s is %s", (given, want) => {
  expect(findOperation(given)?.name).toBe(want);
});

test("no spelling leads to another operation than its own", () => {
  const strays = builtInOperations().flatMap((operation) =>
    spellingsOf(operation).filter((one) => findOperation(one) !== operation),
  );
  expect(strays).toEqual([]);
  for (const [id, name] of Object.entries(IRREGULAR_IDS)) expect(findOperation(id)?.name, id).toBe(name);
});

test.each([
  ["chat.postMesage", ["chat.postMessage"]],
  ["users.inof", ["users.info"]],
  ["Chat.PostMessage", ["chat.postMessage"]],
  ["get-api-v1-users.inof", ["users.info"]],
  ["POST users.info", ["users.info"]],
  ["livechat/department", ["GET livechat/department", "POST livechat/department"]],
  ["PUT livechat/departmnt/{_id}", ["PUT livechat/department/{_id}"]],
  ["channels.postMessage", ["chat.postMessage"]],
  ["rooms.upload", ["rooms.uploadFile"]],
  ["chat.delte", ["chat.delete"]],
  ["chat.undelete", []],
  ["rooms.unhide", []],
  ["kudos.list", []],
  ["", []],
])("%j most likely means %j", (given, want) => {
  expect(nearestOperations(given)).toEqual(want);
});

test("an operation's own name comes before another's OpenAPI id", () => {
  const named = { name: "kudos", routes: ["GET /api/v1/kudos"] };
  const other = { name: "kudos.clear", id: "kudos", routes: ["POST /api/v1/kudos.clear"] };
  expect(createLookup(() => [named, other])("kudos")).toBe(named);
});
