import type { Directory } from "./directory.ts";
import { WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import type { Routes } from "./route.ts";

const ANY_ROOM = "anyRoom.";

/** By a room's `t`. */
const FAMILIES = new Map<unknown, { prefix: string; kind: string }>([
  ["c", { prefix: "channels.", kind: "a public channel" }],
  ["p", { prefix: "groups.", kind: "a private group" }],
  ["d", { prefix: "dm.", kind: "a direct message" }],
]);

export function isAnyRoom(operation: string): boolean {
  return operation.startsWith(ANY_ROOM);
}

/** The operations that an `anyRoom.<verb>` can become. */
export function spellingsOf(operation: string): string[] {
  return [...FAMILIES.values()].map(({ prefix }) => operation.replace(ANY_ROOM, prefix));
}

/** The call that an `anyRoom.<verb>` is for this room. Names in `input` are resolved already. */
export async function chooseOperation(
  operation: string,
  { roomName, ...input }: Fields,
  routes: Routes,
  directory: Directory,
): Promise<{ operation: string; input: Fields }> {
  const roomId = input.roomId ?? (typeof roomName === "string" ? await directory.roomId(`#${roomName}`) : undefined);
  if (typeof roomId !== "string") throw new WorkspaceError(`${operation} needs a room's id or its #name in "roomId".`);

  const type = await directory.roomType(roomId);
  const family = FAMILIES.get(type);
  const chosen = family && operation.replace(ANY_ROOM, family.prefix);
  if (chosen && Object.hasOwn(routes, chosen)) return { operation: chosen, input: { ...input, roomId } };
  const kind = family?.kind ?? (type === "l" ? "an omnichannel conversation" : `of type "${type}"`);
  throw new WorkspaceError(`${operation} does not work on the room ${roomId}, which is ${kind}.`);
}
