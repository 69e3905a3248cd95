import type { IntegrationEvent } from "../../../lib/events/carried.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import type { Fields } from "../../../lib/rocketchat/fields.ts";
import type { Route } from "../../../lib/rocketchat/route.ts";
import { fieldsOf, TOLERANCE_MS } from "../bridge/request.ts";
import { completed } from "./convert.ts";

const list = (name: string): Route => ({ method: "GET", path: `/api/v1/${name}`, effect: "read", json: ["sort"] });
const COUNT = 20;

const SEARCHES = {
  userCreated: { kind: "user", born: "createdAt", route: list("users.listByStatus"), filter: {} },
  roomCreated: { kind: "room", born: "ts", route: list("rooms.adminRooms"), filter: { types: ["c", "p"] } },
} as const;

/**
 * Some releases of Rocket.Chat post only their token. For a new user or room, the posts that they should have sent are
 * made of the newest ones, oldest first. One that has run already counts as a repeated delivery.
 */
export async function postsBehind(send: Send, event: IntegrationEvent): Promise<Fields[]> {
  if (event !== "userCreated" && event !== "roomCreated") return [];
  const { kind, born, route, filter } = SEARCHES[event];
  const listed = fieldsOf(await send(route, { ...filter, sort: { [born]: -1 }, count: COUNT }))[`${kind}s`];
  const posts: Fields[] = [];
  for (const entry of Array.isArray(listed) ? listed.map(fieldsOf) : []) {
    const document = born in entry ? entry : await completed(send, kind, entry);
    const isNew = Date.now() - Date.parse(String(document[born])) <= TOLERANCE_MS;
    if (!isNew) break;
    posts.unshift({ [kind]: document, timestamp: document[born] });
  }
  return posts;
}
