import type { Room, RoomType, User } from "./records.ts";
import { daysAgo, Store } from "./store.ts";

const PEOPLE: [username: string, fields: Partial<User>][] = [
  ["ann", { name: "Ann Okafor", roles: ["user", "admin"] }],
  ["bob", { name: "Bob Lindqvist", status: "away" }],
  ["carla", { name: "Carla Mendes", roles: ["user", "livechat-agent"] }],
  ["dev", { name: "Dev Raman", roles: ["user", "moderator"], status: "offline", lastLogin: daysAgo(120) }],
];

const ROOMS: [name: string, type: RoomType, topic: string][] = [
  ["general", "c", "Anything that concerns everyone"],
  ["announcements", "c", "Company news"],
  ["engineering", "c", "Builds, reviews and releases"],
  ["admin-ops", "p", "Running this workspace"],
  ["support-team", "p", "Customer questions"],
  ["mod-team", "p", "Reports and moderation"],
];

/** Model-written. Some are from today and some are old, so that a filter by time finds both kinds. */
const TALK: [daysAgo: number, text: string][] = [
  [100, "The planning notes for next quarter are up."],
  [3, "Can someone review the release checklist?"],
  [0.2, "The staging server is slow again. Is anyone looking into it?"],
  [0.02, "Fixed: a backup job was using the disk."],
];

export function seededStore(): Store {
  const store = new Store();
  for (const [username, fields] of PEOPLE) store.addUser(username, structuredClone(fields));
  for (const [name, t, topic] of ROOMS) addLivedInRoom(store, { name, t, topic });
  // Nobody has written here for months, so that a search for idle rooms finds one.
  const idle = store.addRoom("summer-party", "c", store.users, { ts: daysAgo(300), _updatedAt: daysAgo(150) });
  store.addMessage(idle, store.self, "Thanks for coming, everyone.", { ts: daysAgo(150), _updatedAt: daysAgo(150) });
  // She is in no room yet, so that there is someone to invite.
  store.addUser("erin", { name: "Erin Walsh", createdAt: daysAgo(1) });
  return store;
}

/** A room that everyone has been in for a while. */
export function addLivedInRoom(store: Store, fields: Partial<Room>): Room {
  const room = store.addRoom(fields.name, "c", store.users, { ts: daysAgo(180), ...fields });
  const people = [...store.users].filter((user) => user !== store.self);
  for (const [index, [days, text]] of TALK.entries()) {
    store.addMessage(room, people[index] ?? store.self, text, { ts: daysAgo(days), _updatedAt: daysAgo(days) });
  }
  return room;
}
