import type { Send } from "./connection.ts";
import { isRefusal, WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import { OWN_ROUTES } from "./own-routes.ts";
import type { Route } from "./route.ts";

const NAMING = /^(channels|groups|teams)\.(create|rename)$/;
const RETYPING = /^((channels|groups)\.setType|rooms\.saveRoomSettings)$/;

export type Entity = Fields & { _id: string };

/** The member of a response that is a room, a user, a file or a message. */
export function entityOf(response: unknown, key: string): Entity {
  const entity = isFields(response) ? response[key] : undefined;
  if (isFields(entity) && typeof entity._id === "string") return { ...entity, _id: entity._id };
  // Some versions answer a lookup that finds nothing with a success.
  throw new WorkspaceError(`Rocket.Chat's response holds no ${key}.`, { status: 404 });
}

/** Keeps a run's ids for `#room` and `@user` beyond this process. */
export interface Names {
  earlier: [string, unknown][];
  /** Without an id, the name is forgotten. */
  note(name: string, id?: unknown): void;
}

/** What one run has looked up. Lookups that overlap share a request. */
export class Directory {
  readonly #send: Send;
  readonly #entries = new Map<string, Promise<unknown>>();
  readonly #roomTypes = new Map<string, Promise<unknown>>();
  readonly #names: Names | undefined;

  constructor(send: Send, names?: Names) {
    this.#send = send;
    this.#names = names;
    for (const [name, id] of names?.earlier ?? []) this.#entries.set(name, Promise.resolve(id));
  }

  self(): Promise<unknown> {
    return once(this.#entries, "self", () => this.#send(OWN_ROUTES.me, {}));
  }

  /** `name` starts with `@`. */
  userId(name: string): Promise<unknown> {
    const lookUp = (): Promise<Entity> => this.#find(name, OWN_ROUTES.userInfo, { username: name.slice(1) }, "user");
    return once(this.#entries, name, async () => this.#noted(name, await lookUp()));
  }

  /** `name` starts with `#`. */
  roomId(name: string): Promise<unknown> {
    return once(this.#entries, name, async () => {
      const room = await this.#find(name, OWN_ROUTES.roomInfo, { roomName: name.slice(1) }, "room");
      this.#roomTypes.set(room._id, Promise.resolve(room.t));
      return this.#noted(name, room);
    });
  }

  roomType(roomId: string): Promise<unknown> {
    const lookUp = (): Promise<Entity> => this.#find(roomId, OWN_ROUTES.roomInfo, { roomId }, "room");
    return once(this.#roomTypes, roomId, async () => (await lookUp()).t);
  }

  /** A name that the run hands to another room must not lead to the old one, and likewise for a type. */
  forgetChangedBy(operation: string, input: Fields): void {
    if (NAMING.test(operation) && this.#entries.delete(`#${input.name}`)) this.#names?.note(`#${input.name}`);
    if (RETYPING.test(operation)) this.#roomTypes.clear();
  }

  #noted(name: string, { _id }: Entity): string {
    this.#names?.note(name, _id);
    return _id;
  }

  async #find(name: string, route: Route, input: Fields, kind: "room" | "user"): Promise<Entity> {
    try {
      return entityOf(await this.#send(route, input), kind);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      throw new WorkspaceError(
        `The ${kind} ${name} does not exist, or this user cannot see it. ${error.message}`,
        error,
      );
    }
  }
}

/** A failure is not kept: a later step may create what was missing. */
function once(known: Map<string, Promise<unknown>>, key: string, lookUp: () => Promise<unknown>): Promise<unknown> {
  let entry = known.get(key);
  if (!entry) {
    entry = lookUp();
    known.set(key, entry);
    entry.catch(() => known.delete(key));
  }
  return entry;
}
