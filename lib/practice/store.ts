import { type Fields, type Message, type Room, type RoomType, stubOf, type User } from "./records.ts";
import { refuse } from "./refusal.ts";

const DAY_MS = 86_400_000;

/** The users, rooms and messages of one practice workspace. */
export class Store {
  readonly users = new Set<User>();
  readonly rooms = new Set<Room>();
  /** By id, oldest first. */
  readonly messages = new Map<string, Message>();
  /** The user whose credentials the client holds. */
  readonly self: User;
  #serial = 0;

  constructor() {
    this.self = this.addUser("practice.bot", { name: "Practice Bot", roles: ["bot", "admin"], type: "bot" });
  }

  newId(kind: string): string {
    return `${kind}-${++this.#serial}`;
  }

  addUser(username: string, fields: Partial<User> = {}): User {
    const user: User = {
      _id: this.newId("user"),
      username,
      name: username,
      type: "user",
      roles: ["user"],
      active: true,
      status: "online",
      statusText: "",
      bio: "",
      emails: [{ address: `${username}@example.com`, verified: true }],
      utcOffset: 0,
      customFields: {},
      createdAt: daysAgo(200),
      lastLogin: daysAgo(1),
      _updatedAt: daysAgo(1),
      ...fields,
    };
    this.users.add(user);
    return user;
  }

  addRoom(name: string | undefined, t: RoomType, members: Iterable<User>, fields: Partial<Room> = {}): Room {
    const room: Room = {
      _id: this.newId("room"),
      ...(name !== undefined && { name, fname: name, topic: "", description: "", announcement: "" }),
      t,
      u: stubOf(this.self),
      ro: false,
      default: false,
      customFields: {},
      ts: daysAgo(0),
      _updatedAt: daysAgo(0),
      members: new Set(members),
      roles: new Map([[this.self, new Set(["owner"])]]),
      sidebar: { open: true, f: false },
      ...fields,
    };
    this.rooms.add(room);
    return room;
  }

  addMessage(room: Room, author: User, msg: string, fields: Partial<Message> = {}): Message {
    const message: Message = {
      _id: this.newId("message"),
      rid: room._id,
      msg,
      ts: daysAgo(0),
      u: stubOf(author),
      urls: [],
      mentions: [],
      channels: [],
      _updatedAt: daysAgo(0),
      ...fields,
    };
    this.messages.set(message._id, message);
    return message;
  }

  findUser(field: "_id" | "username", value: unknown): User | undefined {
    return [...this.users].find((user) => user[field] === value);
  }

  findRoom(field: "_id" | "name", value: unknown): Room | undefined {
    return value === undefined ? undefined : [...this.rooms].find((room) => room[field] === value);
  }

  /** The user that a request means. */
  user({ userId, username, user }: Fields): User {
    const found = userId === undefined ? this.findUser("username", username ?? user) : this.findUser("_id", userId);
    const names = (): string => [...this.users].map((known) => known.username).join(", ");
    return found ?? refuse("error-invalid-user", `No such user. The practice workspace has ${names()}`);
  }

  /** The room that a request means. To `channels.*` a private room does not exist, and the reverse. */
  room({ roomId, roomName }: Fields, type?: RoomType): Room {
    const found = roomId === undefined ? this.findRoom("name", roomName) : this.findRoom("_id", roomId);
    if (found && (type ?? found.t) === found.t) return found;
    if (found) refuse("error-room-not-found", "The room is of another type than this operation serves");
    const names = [...this.rooms].flatMap((known) => known.name ?? []).join(", ");
    return refuse("error-room-not-found", `No such room. The practice workspace has ${names}`);
  }

  message(id: unknown): Message {
    return this.messages.get(String(id)) ?? refuse("error-message-not-found", "No such message");
  }

  /** Newest first. */
  messagesIn(room: Room): Message[] {
    return [...this.messages.values()].filter((message) => message.rid === room._id).reverse();
  }

  /** A direct room is made on first use. */
  directRoom(others: User[]): Room {
    const members = new Set([this.self, ...others]);
    const _id = [...members]
      .map((user) => user._id)
      .sort()
      .join("");
    const usernames = [...members].map((user) => user.username);
    return this.findRoom("_id", _id) ?? this.addRoom(undefined, "d", members, { _id, usernames });
  }

  showAll(isWanted: (room: Room) => boolean): Fields[] {
    return [...this.rooms].filter(isWanted).map((room) => this.show(room));
  }

  /** A room as responses give it. */
  show(room: Room): Fields {
    const { members, roles: _roles, sidebar: _sidebar, ...fields } = room;
    const messages = this.messagesIn(room);
    const [lastMessage] = messages;
    return { ...fields, usersCount: members.size, msgs: messages.length, lastMessage, lm: lastMessage?.ts };
  }
}

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString();
}
