import { Validator } from "@cfworker/json-schema";
import { describe, expect, test } from "vitest";
import { referencesOf } from "./definitions.ts";
import { builtInOperations, findOperation, loadOperation, loadRoutes } from "./operations.ts";

const period = { oldest: "2024-01-01", latest: "2024-02-01T00:00:00Z" };

describe("a request", () => {
  test.each([
    ["chat.postMessage", { channel: "#general", text: "x" }, true],
    ["chat.postMessage", { roomId: "r", tmid: "m", text: "x" }, true],
    ["chat.postMessage", { channel: "#general", tmid: "m", text: "x" }, false],
    ["chat.postMessage", { channel: "#general", roomId: "r", text: "x" }, false],
    [
      "chat.sendMessage",
      { message: { _id: "mine", rid: "r", msg: "x", tmid: "m", blocks: [{ type: "divider" }] } },
      true,
    ],
    ["chat.sendMessage", { message: { rid: "r", text: "x" } }, false],
    ["chat.sendMessage", { message: { msg: "x" } }, false],
    ["chat.delete", { roomId: "r", msgId: "m", asUser: null }, true],
    ["chat.delete", { msgId: "m" }, false],
    ["users.info", { email: "ann@example.com", includeUserRooms: true }, true],
    ["users.info", { userId: "u", username: "ann" }, false],
    ["users.delete", { username: "ann" }, true],
    ["users.getPresence", {}, true],
    ["me", {}, true],
    ["dm.create", { username: "ann" }, true],
    ["dm.create", { usernames: "ann,bob" }, true],
    ["groups.create", { name: "a", extraData: { topic: "t" } }, true],
    ["groups.create", { readOnly: true }, false],
    ["channels.history", { roomName: "general", ...period, showThreadMessages: true, count: "all" }, true],
    ["channels.invite", { roomName: "general", usernames: ["ann"] }, true],
    ["channels.invite", { roomName: "general" }, false],
    ["channels.kick", { roomId: "r", username: "ann" }, false],
    ["channels.counters", { roomId: "r" }, true],
    ["channels.members", { roomId: "r", status: ["online"], sort: { username: -1 } }, true],
    ["channels.list", { sort: '{"name":1}', count: 130 }, true],
    ["channels.list", { sort: { name: "asc" } }, false],
    ["channels.list", { count: 0 }, false],
    ["groups.listAll", { count: "all", offset: 5 }, true],
    ["rooms.get", {}, true],
    ["rooms.cleanHistory", { roomId: "r", ...period, users: ["ann"] }, true],
    ["rooms.cleanHistory", { roomId: "r", latest: "2024-01-01" }, false],
    ["rooms.isMember", { roomId: "r", userId: "u", username: "ann" }, false],
    ["roles.addUserToRole", { username: "ann", roleId: "admin" }, true],
    ["roles.addUserToRole", { username: "ann", roleName: "admin" }, false],
    ["teams.create", { name: "a", type: 1 }, true],
    ["POST settings/{_id}", { _id: "Site_Name", value: "x" }, true],
    ["POST settings/{_id}", { value: "x" }, false],
    ["livechat/rooms", { open: true, createdAt: { start: "2024-01-01" } }, true],
    ["spotlight", { query: "ann" }, true],
    ["anyRoom.invite", { roomId: "#general", userId: "@ann" }, true],
    ["anyRoom.invite", { roomName: "general", userId: "@ann" }, false],
    ["anyRoom.kick", { roomId: "r", username: "ann" }, false],
    ["rooms.uploadFile", { roomId: "r", name: "a.png", content: "AA==", encoding: "base64" }, true],
  ])("to %s of %j is valid: %s", async (name, given, want) => {
    const { request } = await loadOperation(name);
    expect(new Validator(request).validate(given).valid).toBe(want);
  });

  test.each([
    ["channels.list", ["query", "fields"]],
    ["users.info", ["fields"]],
    ["anyRoom.files", ["query", "fields"]],
    ["spotlight", undefined],
    ["mailer", undefined],
  ])("to %s has these fields ignored: %j", async (name, want) => {
    expect((await loadOperation(name)).ignored).toEqual(want);
  });
});

test.each([
  ["channels.history", ["messages", "success"]],
  ["groups.history", ["messages", "success"]],
  ["anyRoom.setTopic", ["success"]],
  ["anyRoom.invite", ["success"]],
  ["groups.invite", ["group", "success"]],
])("%s promises %j", async (name, want) => {
  expect((await loadOperation(name)).response.required).toEqual(want);
});

test("anyRoom may answer with either kind of room", async () => {
  const { response } = await loadOperation("anyRoom.info");
  expect(Object.keys(response.properties).sort()).toEqual(["channel", "group", "success"]);
});

describe("routes", () => {
  test.each([
    ["channels.history", { method: "GET", effect: "read", json: ["sort"], list: { key: "messages", by: "time" } }],
    ["chat.search", { list: { key: "messages", by: "offset" } }],
    ["dm.list", { list: { key: "ims", by: "offset" } }],
    ["teams.listAll", { list: { key: "teams", by: "offset" }, permissions: ["view-all-teams"] }],
    ["livechat/rooms", { json: expect.arrayContaining(["createdAt", "customFields"]) }],
    ["groups.kick", { effect: "destructive", permissions: [["remove-user", "kick-user-from-any-p-room"]] }],
    ["chat.ignoreUser", { method: "GET", effect: "write" }],
    ["livechat/room", { method: "GET", effect: "write" }],
    ["rooms.cleanHistory", { method: "POST", effect: "destructive" }],
    ["apps/installed", { path: "/api/apps/installed" }],
  ])("%s", async (name, want) => {
    expect((await loadRoutes([name]))[name]).toMatchObject(want);
  });

  test("a virtual operation gives those behind it, and any spelling gives the short name", async () => {
    expect(Object.keys(await loadRoutes(["rooms.uploadFile", "anyRoom.setTopic", "im.list"]))).toEqual([
      "channels.setTopic",
      "dm.list",
      "dm.setTopic",
      "groups.setTopic",
      "rooms.media/{rid}",
      "rooms.mediaConfirm/{rid}/{fileId}",
    ]);
  });

  test("an unknown operation is named", async () => {
    await expect(loadRoutes(["constructor"])).rejects.toThrow('no operation "constructor"');
  });
});

describe("every operation", () => {
  test("has a summary", () => {
    expect(builtInOperations().filter(({ summary }) => !summary || summary.includes("{room}"))).toEqual([]);
  });

  test("is destructive if its name says that it takes something away", () => {
    const takesAway = /^DELETE |[./](delete|remove|kick|ban|clean|clear|deactivate|reset|archive)([A-Z]|$)/;
    const spared = builtInOperations().filter(({ name, effect }) => takesAway.test(name) && effect !== "destructive");
    expect(spared.map(({ name }) => name)).toEqual([
      "DELETE livechat/room/{rid}/priority",
      "DELETE livechat/transcript/{rid}",
      "GET livechat/priorities.reset",
    ]);
  });

  test("has schemas that stand alone, in standard JSON Schema", async () => {
    for (const { name } of builtInOperations()) {
      const { request, response } = await loadOperation(name);
      expect(JSON.stringify(request), name).not.toMatch(/"(\$ref|nullable|isNotEmpty|discriminator)":/);
      expect(
        [...referencesOf(response, response.$defs ?? {})].filter((used) => !response.$defs?.[used]),
        name,
      ).toEqual([]);
    }
  });

  test("requires its path's fields, and is as harmful as the worst operation behind it", async () => {
    for (const { name, effect } of builtInOperations()) {
      const routes = await loadRoutes([name]);
      const { request } = await loadOperation(name);
      const inPath = routes[name]?.path.match(/(?<=\{)\w+/g) ?? [];
      for (const form of request.anyOf ?? [request])
        expect(form.required ?? [], name).toEqual(expect.arrayContaining(inPath));
      for (const real of Object.keys(routes)) expect(findOperation(real).effect, name).toBe(effect);
    }
  });
});
