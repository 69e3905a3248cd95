import { editorOf } from "./edit-room.ts";
import { page, slice } from "./page.ts";
import { type Fields, type Handlers, listOf, type Message, type Room, type RoomType, type User } from "./records.ts";
import { refuse, textIn } from "./refusal.ts";
import type { Store } from "./store.ts";

/** The fields of a room that `rooms.saveRoomSettings` knows by another name. */
const SETTINGS = new Map([
  ["roomTopic", "topic"],
  ["roomAnnouncement", "announcement"],
  ["roomDescription", "description"],
  ["roomCustomFields", "customFields"],
  ["roomType", "t"],
  ["readOnly", "ro"],
]);

export function roomHandlers(store: Store): Handlers {
  return {
    ...namedRoomHandlers(store, "channels", "c", "channel"),
    ...namedRoomHandlers(store, "groups", "p", "group"),
    ...directRoomHandlers(store, "dm"),
    ...directRoomHandlers(store, "im"),
    "GET rooms.info": (query) => ({ room: store.show(store.room(query)) }),
    "GET rooms.get": () => ({ update: store.showAll(() => true), remove: [] }),
    "GET rooms.adminRooms": (query) => {
      const types = listOf(query.types);
      const isWanted = ({ t, name = "" }: Room): boolean =>
        (types.length === 0 || types.includes(t)) && name.includes(String(query.filter ?? ""));
      return page("rooms", store.showAll(isWanted), query);
    },
    "GET rooms.getDiscussions": (query) => {
      const { _id } = store.room(query);
      return page(
        "discussions",
        store.showAll(({ prid }) => prid === _id),
        query,
      );
    },
    "POST rooms.createDiscussion": (body) => {
      const parent = store.room({ roomId: body.prid });
      const members = [store.self, ...knownUsers(store, body.users)];
      const fields = { prid: parent._id, fname: textIn(body, "t_name"), topic: body.topic ?? parent.name };
      const room = store.addRoom(store.newId("discussion"), parent.t === "c" ? "c" : "p", members, fields);
      if (body.reply) store.addMessage(room, store.self, String(body.reply));
      return { discussion: { ...store.show(room), rid: room._id } };
    },
    "POST rooms.changeArchivationState": ({ rid, action }) =>
      setArchived(store.room({ roomId: rid }), action === "archive"),
    "POST rooms.saveRoomSettings": ({ rid, roomName, ...settings }) => {
      const room = store.room({ roomId: rid });
      if (roomName !== undefined && roomName !== room.name) rename(store, room, { name: roomName });
      for (const [name, value] of Object.entries(settings)) room[SETTINGS.get(name) ?? name] = value;
      return { rid };
    },
    "POST channels.setDefault": (body) => {
      const room = store.room(body, "c");
      room.default = body.default;
      return { channel: store.show(room) };
    },
    "GET rooms.nameExists": ({ roomName }) => ({ exists: store.findRoom("name", roomName) !== undefined }),
    "POST rooms.delete": (body) => removeRoom(store, store.room(body)),
    "POST rooms.cleanHistory": (body) => {
      const room = store.room(body);
      const authors = listOf(body.users);
      const doomed = store
        .messagesIn(room)
        .filter(({ pinned }) => !(pinned && body.excludePinned))
        .filter((message) => isWithin(message, body) && (authors.length === 0 || authors.includes(message.u.username)));
      for (const { _id } of doomed) store.messages.delete(_id);
      return { _id: room._id, count: doomed.length };
    },
  };
}

/** What channels, groups and direct rooms have in common. */
function familyHandlers(store: Store, family: string, find: (input: Fields) => Room): Handlers {
  return {
    [`GET ${family}.members`]: (query) => page("members", [...find(query).members], query),
    [`GET ${family}.messages`]: (query) => page("messages", store.messagesIn(find(query)), query),
    [`GET ${family}.history`]: (query) => {
      const isShown = (message: Message): boolean => !message.tmid || query.showThreadMessages === "true";
      const messages = store.messagesIn(find(query)).filter((message) => isShown(message) && isWithin(message, query));
      return { messages: slice(messages, query) };
    },
    [`POST ${family}.delete`]: (body) => removeRoom(store, find(body)),
    [`POST ${family}.setTopic`]: (body) => change(find(body), { topic: body.topic ?? "" }),
  };
}

function directRoomHandlers(store: Store, family: string): Handlers {
  const find = (input: Fields): Room =>
    input.roomId === undefined ? store.directRoom([store.user(input)]) : store.room(input, "d");
  return {
    ...familyHandlers(store, family, find),
    [`GET ${family}.list`]: (query) =>
      page(
        "ims",
        store.showAll(({ t }) => t === "d"),
        query,
      ),
    [`POST ${family}.create`]: (body) => {
      const usernames = String(body.usernames ?? body.username).split(",");
      const room = store.directRoom(usernames.map((username) => store.user({ username: username.trim() })));
      return { room: { ...store.show(room), rid: room._id } };
    },
  };
}

function namedRoomHandlers(store: Store, family: string, type: RoomType, key: string): Handlers {
  const find = (input: Fields): Room => store.room(input, type);
  const edit = editorOf(store, type, key);
  const list: Handlers[string] = (query) =>
    page(
      family,
      store.showAll(({ t }) => t === type),
      query,
    );
  return {
    ...familyHandlers(store, family, find),
    [`GET ${family}.info`]: (query) => ({ [key]: store.show(find(query)) }),
    [`GET ${family}.list`]: list,
    [type === "c" ? "GET channels.list.joined" : "GET groups.listAll"]: list,
    [`POST ${family}.create`]: (body) => {
      const members = knownUsers(store, body.members);
      const fields = { ro: body.readOnly ?? false, customFields: body.customFields ?? {} };
      return { [key]: store.show(store.addRoom(freeName(store, body), type, [store.self, ...members], fields)) };
    },
    [`POST ${family}.rename`]: edit((room, body) => rename(store, room, body)),
    [`POST ${family}.setCustomFields`]: edit((room, { customFields }) => change(room, { customFields })),
    [`POST ${family}.setPurpose`]: (body) => ({
      purpose: change(find(body), { description: body.purpose }).description,
    }),
    [`POST ${family}.setType`]: edit((room, body) => change(room, { t: textIn(body, "type") })),
    [`POST ${family}.setReadOnly`]: edit((room, body) => change(room, { ro: body.readOnly })),
    [`POST ${family}.setDescription`]: (body) => change(find(body), { description: body.description }),
    [`POST ${family}.setAnnouncement`]: (body) => change(find(body), { announcement: body.announcement }),
    [`POST ${family}.archive`]: (body) => setArchived(find(body), true),
    [`POST ${family}.unarchive`]: (body) => setArchived(find(body), false),
  };
}

/** The server passes over names that it does not know. */
function knownUsers(store: Store, usernames: unknown): User[] {
  return listOf(usernames).flatMap((username) => store.findUser("username", username) ?? []);
}

function rename(store: Store, room: Room, body: Fields): void {
  change(room, { name: freeName(store, body), fname: body.name });
}

function change(room: Room, fields: Fields): Fields {
  Object.assign(room, fields);
  return fields;
}

function setArchived(room: Room, archived: boolean): Fields {
  room.archived = archived;
  return {};
}

function removeRoom(store: Store, room: Room): Fields {
  for (const { _id } of store.messagesIn(room)) store.messages.delete(_id);
  store.rooms.delete(room);
  return {};
}

function freeName(store: Store, body: Fields): string {
  const name = textIn(body, "name");
  if (!/^[\w.-]+$/.test(name)) refuse("error-invalid-room-name", `"${name}" may hold only letters, digits and . - _`);
  if (store.findRoom("name", name)) refuse("error-duplicate-channel-name", `A room named "${name}" exists`);
  return name;
}

function isWithin({ ts }: Message, { oldest, latest, inclusive }: Fields): boolean {
  const slack = String(inclusive) === "true" ? 0 : 1;
  const time = Date.parse(ts);
  // An absent bound is NaN, which no comparison holds against.
  return !(time < Date.parse(String(oldest)) + slack || time > Date.parse(String(latest)) - slack);
}
