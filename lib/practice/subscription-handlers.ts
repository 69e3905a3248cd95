import { type Fields, type Handlers, type Room, type RoomType, stubOf, type User } from "./records.ts";
import type { Store } from "./store.ts";

const FAMILIES: [string, RoomType][] = [
  ["channels", "c"],
  ["groups", "p"],
  ["dm", "d"],
];

/** The sidebar of the workspace's own user. */
export function subscriptionHandlers(store: Store): Handlers {
  const setOpen =
    (open: boolean, type?: RoomType): Handlers[string] =>
    (body) => {
      store.room(body, type).sidebar.open = open;
      return {};
    };
  return {
    "GET subscriptions.get": () => ({ update: subscriptionsOf(store, store.self), remove: [] }),
    "GET subscriptions.getOne": (query) => ({ subscription: subscriptionOf(store, store.room(query), store.self) }),
    "POST rooms.favorite": (body) => {
      store.room(body).sidebar.f = body.favorite === true;
      return {};
    },
    "POST rooms.hide": setOpen(false),
    "POST rooms.open": setOpen(true),
    ...Object.fromEntries(
      FAMILIES.flatMap(([family, type]) => [
        [`POST ${family}.close`, setOpen(false, type)],
        [`POST ${family}.open`, setOpen(true, type)],
      ]),
    ),
  };
}

export function subscriptionsOf(store: Store, user: User): Fields[] {
  return [...store.rooms].filter(({ members }) => members.has(user)).map((room) => subscriptionOf(store, room, user));
}

function subscriptionOf(store: Store, room: Room, user: User): Fields {
  const { _id: rid, name = "direct", fname = name, t, ts, sidebar } = room;
  const seen = store.messagesIn(room)[0]?.ts ?? ts;
  return {
    ...{
      _id: `${rid}-${user._id}`,
      rid,
      name,
      fname,
      t,
      ts,
      u: stubOf(user),
      roles: [...(room.roles.get(user) ?? [])],
    },
    ...{ ls: seen, lr: seen, _updatedAt: seen, alert: false, unread: 0, userMentions: 0, groupMentions: 0 },
    ...(user === store.self ? sidebar : { open: true }),
  };
}
