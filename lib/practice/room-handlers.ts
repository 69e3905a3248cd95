import { page, slice } from "./page.ts";
import { type Fields, type Handlers, listOf, type Message, type Room, type RoomType } from "./records.ts";
import { refuse, textIn } from "./refusal.ts";
import type { Store } from "./store.ts";

export function roomHandlers(store: Store): Handlers {
  return {
    ...namedRoomHandlers(store, "channels", "c", "channel"),
    ...namedRoomHandlers(store, "groups", "p", "group"),
    ...directRoomHandlers(store, "dm"),
    ...directRoomHandlers(store, "im"),
    "GET rooms.info": (query) => ({ room: store.show(store.room(query)) }),
    "GET rooms.get": () => ({ update: [...store.rooms].map((room) => store.show(room)), remove: [] }),
    "GET rooms.nameExists": ({ roomName }) => ({ exists: store.findRoom("name", roomName) !== undefined }),
    "POST rooms.delete": (body) => removeRoom(store, store.room(body)),
    "POST rooms.cleanHistory": (body) => {
      const room = store.room(body);
      const authors = listOf(body.users);
      const doomed = store
        .messagesIn(room)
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
    [`POST ${family}.setTopic`]: (body) => change(find(body), { topic: body.topic ?? "" }),
  };
}

function directRoomHandlers(store: Store, family: string): Handlers {
  const find = (input: Fields): Room =>
    input.roomId === undefined ? store.directRoom([store.user(input)]) : store.room(input, "d");
  return {
    ...familyHandlers(store, family, find),
    [`POST ${family}.create`]: (body) => {
      const usernames = String(body.usernames ?? body.username).split(",");
      const room = store.directRoom(usernames.map((username) => store.user({ username: username.trim() })));
      return { room: { ...store.show(room), rid: room._id } };
    },
  };
}

function namedRoomHandlers(store: Store, family: string, type: RoomType, key: string): Handlers {
  const find = (input: Fields): Room => store.room(input, type);
  const edit = (apply: (room: Room, body: Fields) => unknown): Handlers[string] => {
    return (body) => {
      const room = find(body);
      apply(room, body);
      return { [key]: store.show(room) };
    };
  };
  const invite = (room: Room, body: Fields): void => {
    const byId = listOf(body.userIds).map((userId) => ({ userId }));
    const several = [...byId, ...listOf(body.usernames).map((username) => ({ username }))];
    for (const wanted of several.length > 0 ? several : [body]) room.members.add(store.user(wanted));
  };
  return {
    ...familyHandlers(store, family, find),
    [`GET ${family}.info`]: (query) => ({ [key]: store.show(find(query)) }),
    [`GET ${family}.list`]: (query) => {
      const rooms = [...store.rooms].filter((room) => room.t === type).map((room) => store.show(room));
      return page(family, rooms, query);
    },
    [`POST ${family}.create`]: (body) => {
      // The server passes over members whom it does not know.
      const members = listOf(body.members).flatMap((username) => store.findUser("username", username) ?? []);
      const fields = { ro: body.readOnly ?? false, customFields: body.customFields ?? {} };
      return { [key]: store.show(store.addRoom(freeName(store, body), type, [store.self, ...members], fields)) };
    },
    [`POST ${family}.invite`]: edit(invite),
    [`POST ${family}.kick`]: edit((room, body) => room.members.delete(store.user(body))),
    [`POST ${family}.rename`]: edit((room, body) => change(room, { name: freeName(store, body), fname: body.name })),
    [`POST ${family}.setType`]: edit((room, body) => change(room, { t: textIn(body, "type") })),
    [`POST ${family}.setReadOnly`]: edit((room, body) => change(room, { ro: body.readOnly })),
    [`POST ${family}.setDescription`]: (body) => change(find(body), { description: body.description }),
    [`POST ${family}.setAnnouncement`]: (body) => change(find(body), { announcement: body.announcement }),
    [`POST ${family}.archive`]: (body) => setArchived(find(body), true),
    [`POST ${family}.unarchive`]: (body) => setArchived(find(body), false),
    [`POST ${family}.delete`]: (body) => removeRoom(store, find(body)),
  };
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
