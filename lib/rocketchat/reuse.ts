import type { Send } from "./connection.ts";
import { type Entity, entityOf } from "./directory.ts";
import { isOutcomeUnknown, isRefusal, WorkspaceError } from "./error.ts";
import type { Fields } from "./fields.ts";
import { OWN_ROUTES } from "./own-routes.ts";
import type { Route } from "./route.ts";

interface Reusable {
  /** The member of the create response that holds the room. */
  key: string;
  find(send: Send, name: unknown): Promise<Entity>;
  /** Whether what has the name is what the step would have made: a private text must not land in a public room. */
  fits(found: Entity, input: Fields): boolean;
}

const findRoom: Reusable["find"] = async (send, roomName) =>
  entityOf(await send(OWN_ROUTES.roomInfo, { roomName }), "room");
const findTeam: Reusable["find"] = async (send, teamName) =>
  entityOf(await send(OWN_ROUTES.teamInfo, { teamName }), "teamInfo");

const REUSABLE = new Map<string, Reusable>([
  ["channels.create", { key: "channel", find: findRoom, fits: (room) => room.t === "c" }],
  ["groups.create", { key: "group", find: findRoom, fits: (room) => room.t === "p" }],
  ["teams.create", { key: "team", find: findTeam, fits: (team, input) => team.type === input.type }],
]);

export const isReusable = (operation: string): boolean => REUSABLE.has(operation);

/** `reuseExisting`: the room that has the name, in the shape of the create response, or else a new one. */
export async function createOrReuse(
  send: Send,
  { operation, route, input }: { operation: string; route: Route; input: Fields },
  onUnchanged?: () => void,
): Promise<unknown> {
  const reusable = REUSABLE.get(operation);
  if (!reusable) return send(route, input);

  const respondWith = (found: Entity): Fields => {
    if (reusable.fits(found, input)) return { [reusable.key]: found, success: true };
    throw new WorkspaceError(
      `The name "${input.name}" belongs to a room of another type than ${operation} makes (public against private), so it is not reused. Choose another name.`,
    );
  };
  const reuse = (found: Entity): Fields => {
    const response = respondWith(found);
    onUnchanged?.();
    return response;
  };

  const existing = await reusable.find(send, input.name).catch((error) => {
    if (!isRefusal(error)) throw error;
  });
  if (existing) return reuse(existing);
  try {
    return await send(route, input);
  } catch (error) {
    // Another run may have taken the name since, or this request may have made the room and lost its reply.
    if (!isRefusal(error) && !isOutcomeUnknown(error)) throw error;
    const found = await reusable.find(send, input.name).catch(() => Promise.reject(error));
    return error.outcomeUnknown ? respondWith(found) : reuse(found);
  }
}
