import { describe, expect, test, vi } from "vitest";
import { failureOf, LOST, ok, range, refusal, scripted, write } from "./testing/scripted.ts";

const OPERATIONS = ["post", "chat.sendMessage", "channels.create", "groups.create", "teams.create", "channels.setType"];
const VERBS = ["channels.setTopic", "groups.setTopic", "dm.setTopic", "channels.invite", "groups.invite"];
const routes = Object.fromEntries([...OPERATIONS, ...VERBS].map((name) => [name, write(name)]));

/** It knows a room of each type, named after it, and echoes the body of each write unless `onWrite` answers. */
function workspace(onWrite = (_request, _rooms): unknown => undefined) {
  const rooms = ["c", "p", "d", "l"].map((t) => ({ _id: `id-${t}`, name: t, t }));
  return scripted(routes, (request) => {
    const { name, query, json } = request;
    if (name === "users.info") return ok({ user: { _id: `id-${query.username}` } });
    if (name === "teams.info") return ok({ teamInfo: { _id: "id-team", type: 1 } });
    if (name !== "rooms.info") return onWrite(request, rooms) ?? ok({ got: json });
    const room = rooms.find(({ _id, name }) => _id === query.roomId || name === query.roomName);
    return room ? ok({ room }) : refusal("error-room-not-found");
  });
}

describe("names", () => {
  test.each([
    { given: { roomId: "#c", userId: "@ann" }, want: { roomId: "id-c", userId: "id-ann" } },
    { given: { message: { rid: "#p", msg: "#p" } }, want: { message: { rid: "id-p", msg: "#p" } } },
    { given: { members: [{ userId: "@bob" }, "@x"] }, want: { members: [{ userId: "id-bob" }, "@x"] } },
    { given: { roomId: ["#c", "id-p"] }, want: { roomId: ["id-c", "id-p"] } },
    { given: { rid: "#c", customFields: { rid: "#c" } }, want: { rid: "id-c", customFields: { rid: "#c" } } },
    { given: { message: { attachments: [{ userId: "@a" }] }, channel: "#c", constructor: "#c", userId: "c" } },
  ])("in $given", async ({ given, want = given }) => {
    const before = structuredClone(given);
    expect((await workspace().call("post", given)).got).toEqual(want);
    expect(JSON.stringify(given)).toBe(JSON.stringify(before));
  });

  test("a name, and the server's own user, are looked up once a run", async () => {
    const { call, self, open, names } = workspace();
    await Promise.all([self(), self(), ...range(3, () => call("anyRoom.invite", { roomId: "#p", userId: "@ann" }))]);
    await call("anyRoom.setTopic", { roomId: "id-p" });
    await open().call("post", { roomId: "#p" });
    expect(names().filter((name) => !(name in routes))).toEqual(["me", "rooms.info", "users.info", "rooms.info"]);
  });

  test("a missing room is named and sends nothing, and is found once a step has made it", async () => {
    const { call, names } = workspace((_, rooms) => void rooms.push({ _id: "id-new", name: "new", t: "c" }));
    await expect(call("post", { roomId: "#new" })).rejects.toThrow(/#new does not exist.*error-room-not-found/);
    expect(names()).toEqual(["rooms.info"]);
    await call("channels.create", { name: "new" });
    expect((await call("post", { roomId: "#new" })).got).toEqual({ roomId: "id-new" });
  });

  test("a name that the run gives to a new room leads to that room", async () => {
    const { call } = workspace(({ json }, rooms) => void (json.name && Object.assign(rooms[0], { _id: "id-again" })));
    await call("post", { roomId: "#c" });
    await call("channels.create", { name: "c" });
    expect((await call("post", { roomId: "#c" })).got).toEqual({ roomId: "id-again" });
  });
});

describe("anyRoom", () => {
  test.each([
    { given: "#c", want: "channels.setTopic" },
    { given: "id-p", want: "groups.setTopic" },
    { given: "id-d", want: "dm.setTopic" },
  ])("$given gets $want", async ({ given, want }) => {
    const { call, names } = workspace();
    await call("anyRoom.setTopic", { roomId: given });
    expect(names()).toEqual(["rooms.info", want]);
  });

  test.each([
    { given: "id-d", want: "a direct message" },
    { given: "id-l", want: "an omnichannel conversation" },
    { given: undefined, want: "needs a room's id" },
  ])("inviting to $given is refused", async ({ given, want }) => {
    await expect(workspace().call("anyRoom.invite", { roomId: given })).rejects.toThrow(want);
  });

  test("it follows a change of type", async () => {
    const { call, names } = workspace((_, rooms) => void Object.assign(rooms[0], { t: "p" }));
    await call("channels.setType", { roomId: "#c", type: "p" });
    await call("anyRoom.setTopic", { roomId: "#c" });
    expect(names().at(-1)).toBe("groups.setTopic");
  });
});

describe("reuseExisting", () => {
  const made = { _id: "id-new", name: "new", t: "c" };
  const madeAnd = (reply) => (_, rooms) => rooms.push(made) && reply;

  test.each([
    { given: ["channels.create", { name: "c" }], want: { channel: { _id: "id-c" } }, unchanged: 1 },
    { given: ["groups.create", { name: "p" }], want: { group: { _id: "id-p" } }, unchanged: 1 },
    { given: ["teams.create", { name: "t", type: 1 }], want: { team: { _id: "id-team" } }, unchanged: 1 },
    { given: ["channels.create", { name: "new" }], want: { got: { name: "new" } }, unchanged: 0 },
    {
      given: ["channels.create", { name: "new" }],
      onWrite: madeAnd(refusal("duplicate")),
      want: { channel: made },
      unchanged: 1,
    },
    { given: ["channels.create", { name: "new" }], onWrite: madeAnd(LOST), want: { channel: made }, unchanged: 0 },
  ])("$given gives $want", async ({ given, onWrite, want, unchanged }) => {
    const onUnchanged = vi.fn();
    expect(await workspace(onWrite).call(...given, { reuseExisting: true, onUnchanged })).toMatchObject(want);
    expect(onUnchanged).toHaveBeenCalledTimes(unchanged);
  });

  test.each([
    { given: ["groups.create", { name: "c" }], want: "another type" },
    { given: ["teams.create", { name: "t", type: 0 }], want: "another type" },
    { given: ["channels.create", { name: "hidden" }], want: "error-duplicate-channel-name" },
  ])("$given fails", async ({ given, want }) => {
    const { call } = workspace(() => refusal("error-duplicate-channel-name"));
    await expect(call(...given, { reuseExisting: true })).rejects.toThrow(want);
  });
});

describe("chat.sendMessage", () => {
  const sent = ok({ message: { _id: "it" } });
  const missing = refusal("error-not-found");

  test.each([
    { what: "arrived", given: [LOST, sent] },
    { what: "did not arrive", given: [LOST, missing, sent] },
    { what: "arrived late", given: [LOST, missing, refusal("duplicate"), sent] },
  ])("a lost message that $what is settled under one id", async ({ given }) => {
    const { call, requests } = scripted(routes, (_, index) => given[index]);
    expect(await call("chat.sendMessage", { message: { rid: "r", msg: "hi" } })).toEqual(sent.body);
    const ids = requests.map(({ json, query }) => json?.message._id ?? query.msgId);
    expect(ids).toEqual(given.map(() => ids[0]));
    expect(ids[0]).toMatch(/^\w{32}$/);
  });

  test("what cannot be settled stays unknown, and the author's own id is kept", async () => {
    const { call, requests } = scripted(routes, () => LOST);
    expect((await failureOf(call("chat.sendMessage", { message: { _id: "mine" } }))).outcomeUnknown).toBe(true);
    expect(requests[0].json.message._id).toBe("mine");
  });
});

describe("rooms.uploadFile", () => {
  const uploader = () =>
    workspace(({ name }) => (name === "rooms.media/id-c" ? ok({ file: { _id: "f" } }) : undefined));

  test.each([
    { given: { name: "résumé.txt", content: "é\n" }, want: [0xc3, 0xa9, 0x0a] },
    { given: { name: 'a"\r\nX-Other: 1.bin', content: "AP+A", encoding: "base64" }, want: [0, 255, 128] },
  ])("$given.name is sent and confirmed", async ({ given, want }) => {
    const { call, requests } = uploader();
    await call("rooms.uploadFile", { roomId: "#c", msg: "Here", ...given });
    const [, { body, headers }, confirmation] = requests;
    const file = (await new Response(body, { headers }).formData()).get("file");
    expect([file.name, [...new Uint8Array(await file.arrayBuffer())]]).toEqual([given.name, want]);
    expect([confirmation.name, confirmation.json]).toEqual(["rooms.mediaConfirm/id-c/f", { msg: "Here" }]);
  });

  test.each([
    { given: { content: "not base64!", encoding: "base64" }, want: "is not base64" },
    { given: { content: { a: 1 } }, want: "must be text" },
    { given: { content: "a", encoding: "hex" }, want: "utf8 or base64" },
    { given: { content: "a", name: "" }, want: "file name" },
  ])("$given sends nothing", async ({ given, want }) => {
    const { call, requests } = uploader();
    await expect(call("rooms.uploadFile", { roomId: "id-c", name: "a", ...given })).rejects.toThrow(want);
    expect(requests).toEqual([]);
  });
});
