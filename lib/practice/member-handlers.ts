import { editorOf } from "./edit-room.ts";
import { type Fields, type Handlers, listOf, type Room, type RoomType, stubOf, type User } from "./records.ts";
import type { Store } from "./store.ts";

const ROOM_ROLES = ["Owner", "Moderator", "Leader"];

/** Who is in a room, and with what standing. */
export function memberHandlers(store: Store): Handlers {
  const setMuted = (body: Fields, isMuted: boolean): Fields => {
    const [room, { username }] = [store.room(body), store.user(body)];
    const others = room.muted?.filter((name) => name !== username) ?? [];
    room.muted = isMuted ? [...others, username] : others;
    return {};
  };
  return {
    ...familyHandlers(store, "channels", "c", "channel"),
    ...familyHandlers(store, "groups", "p", "group"),
    "POST channels.join": editorOf(store, "c", "channel")((room) => room.members.add(store.self)),
    "POST rooms.leave": (body) => remove(store.room(body), store.self),
    "GET rooms.isMember": (query) => ({ isMember: store.room(query).members.has(store.user(query)) }),
    "GET rooms.roles": ({ rid }) => ({ roles: rolesIn(store.room({ roomId: rid })) }),
    "POST rooms.muteUser": (body) => setMuted(body, true),
    "POST rooms.unmuteUser": (body) => setMuted(body, false),
  };
}

function familyHandlers(store: Store, family: string, type: RoomType, key: string): Handlers {
  const edit = editorOf(store, type, key);
  const handlers: Handlers = {
    [`POST ${family}.invite`]: edit((room, body) => {
      const byId = listOf(body.userIds).map((userId) => ({ userId }));
      const several = [...byId, ...listOf(body.usernames).map((username) => ({ username }))];
      for (const wanted of several.length > 0 ? several : [body]) room.members.add(store.user(wanted));
    }),
    [`POST ${family}.addAll`]: edit((room) => {
      for (const user of store.users) room.members.add(user);
    }),
    [`POST ${family}.kick`]: edit((room, body) => remove(room, store.user(body))),
    [`POST ${family}.leave`]: edit((room) => remove(room, store.self)),
    [`GET ${family}.roles`]: (query) => ({ roles: rolesIn(store.room(query, type)) }),
    [`GET ${family}.moderators`]: (query) => ({
      moderators: [...store.room(query, type).roles].flatMap(([user, roles]) =>
        roles.has("moderator") ? stubOf(user) : [],
      ),
    }),
  };
  for (const role of ROOM_ROLES) {
    const setRole = (body: Fields, change: "add" | "delete"): Fields => {
      const [{ roles }, user] = [store.room(body, type), store.user(body)];
      const held = roles.get(user) ?? new Set();
      held[change](role.toLowerCase());
      roles.set(user, held);
      return {};
    };
    handlers[`POST ${family}.add${role}`] = (body) => setRole(body, "add");
    handlers[`POST ${family}.remove${role}`] = (body) => setRole(body, "delete");
  }
  return handlers;
}

function remove(room: Room, user: User): Fields {
  room.members.delete(user);
  room.roles.delete(user);
  return {};
}

function rolesIn({ _id: rid, roles }: Room): Fields[] {
  return [...roles].flatMap(([user, held]) =>
    held.size > 0 ? { _id: `${rid}-${user._id}`, rid, u: stubOf(user), roles: [...held] } : [],
  );
}
