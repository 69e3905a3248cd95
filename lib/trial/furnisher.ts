import type { Room, RoomType, User } from "../practice/records.ts";
import { addLivedInRoom } from "../practice/seed.ts";
import type { Store } from "../practice/store.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { stringsIn } from "./scripts.ts";

const TYPES = new Map<string | undefined, RoomType>([
  ["channels", "c"],
  ["groups", "p"],
  ["dm", "d"],
  ["im", "d"],
]);

/** What could be a name or an id. The three words are what a faulty expression gives. */
const PLAUSIBLE = /^(?!(undefined|null|NaN)$)[^\s#@]\S*$/;

export interface Origins {
  /** Names that the caller gave. They mean only what the workspace already holds. */
  given: Set<string>;
  /** Text of our own making, which a workflow may use as a name or as an id. */
  madeUp: Set<string>;
}

export function namesIn(values: unknown): Set<string> {
  return new Set(stringsIn(values).map((text) => text.replace(/^[#@]/, "")));
}

/**
 * A project is written for a real workspace, so what it names is made true just before the first call that names it: a
 * room exists and has the type that the operation serves, and a name to create is free. From then on the workspace is
 * strict, so that a second create or a use after a delete is refused.
 */
export class Furnisher {
  readonly #store: Store;
  readonly #origins: Origins;
  /** Each name and id that a call has named, after its kind. */
  readonly #named = new Set<string>();
  /** Rooms and users of the seed that no call has named yet. */
  readonly #untouched: Set<Room | User>;
  /** Rooms whose real type is not known yet. */
  readonly #untyped = new Set<Room>();

  constructor(store: Store, origins: Origins) {
    this.#store = store;
    this.#origins = origins;
    this.#untouched = new Set([...store.rooms, ...store.users]);
    this.#untouched.delete(store.self);
  }

  prepare(operation: string, input: Record<string, unknown>): void {
    for (const mention of mentionsIn(operation, input)) {
      if (!PLAUSIBLE.test(mention.text) || this.#origins.given.has(mention.text)) continue;
      this.#furnish(mention, TYPES.get(operation.split(".")[0]));
    }
  }

  #furnish({ kind, text }: Mention, type: RoomType | undefined): void {
    const store = this.#store;
    if (kind === "newRoom") this.#makeWay(store.rooms, store.findRoom("name", text), `roomName ${text}`);
    else if (kind === "newUser") this.#makeWay(store.users, store.findUser("username", text), `username ${text}`);
    else if (kind === "userId" || kind === "username") this.#furnishUser(kind, text);
    else if (kind === "messageId") this.#furnishMessage(text);
    else if (kind !== "target") this.#furnishRoom(kind, text, type);
    else this.#furnishRoom(store.findRoom("_id", text) ? "roomId" : "roomName", text, type);
  }

  #makeWay<Thing extends Room | User>(things: Set<Thing>, holder: Thing | undefined, key: string): void {
    if (holder && this.#untouched.delete(holder)) things.delete(holder);
    this.#named.add(key);
  }

  #furnishUser(kind: "userId" | "username", text: string): void {
    const store = this.#store;
    const [byId, byName] = [store.findUser("_id", text), store.findUser("username", text)];
    let user = kind === "userId" ? byId : byName;
    if (!user && this.#mayAdd(kind, text, byId ?? byName)) {
      user = kind === "userId" ? store.addUser(store.newId("person"), { _id: text }) : store.addUser(text);
    }
    if (!user) return;
    this.#named.add(`userId ${user._id}`).add(`username ${user.username}`);
    this.#untouched.delete(user);
  }

  #furnishRoom(kind: "roomId" | "roomName", text: string, type: RoomType | undefined): void {
    const store = this.#store;
    const [byId, byName] = [store.findRoom("_id", text), store.findRoom("name", text)];
    let room = kind === "roomId" ? byId : byName;
    if (!room && this.#mayAdd(kind, text, byId ?? byName)) {
      room = addLivedInRoom(store, kind === "roomId" ? { _id: text, name: store.newId("channel") } : { name: text });
      this.#untyped.add(room);
    }
    if (!room) return;
    this.#named.add(`roomId ${room._id}`).add(`roomName ${room.name}`);
    // An id that the run found in a list came with its room's type.
    const isChosen = kind === "roomName" || this.#origins.madeUp.has(text);
    if (this.#untouched.delete(room) && isChosen) this.#untyped.add(room);
    if (type && this.#untyped.delete(room)) room.t = type;
  }

  #furnishMessage(_id: string): void {
    const store = this.#store;
    const [room] = store.rooms;
    const [, author = store.self] = store.users;
    if (room && !store.messages.has(_id) && this.#mayAdd("messageId", _id)) {
      store.addMessage(room, author, "Could someone help me with this?", { _id });
    }
    this.#named.add(`messageId ${_id}`);
  }

  /** `namesake` shows that a name stands where an id belongs, or the reverse, which a real workspace refuses too. */
  #mayAdd(kind: Mention["kind"], text: string, namesake?: Room | User): boolean {
    return !this.#named.has(`${kind} ${text}`) && (!namesake || this.#origins.madeUp.has(text));
  }
}
