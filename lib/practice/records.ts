export type RoomType = "c" | "p" | "d" | "l";

export interface UserStub {
  _id: string;
  username: string;
  name: string;
}

export interface User extends UserStub {
  roles: string[];
  active: boolean;
  [field: string]: unknown;
}

export interface Room {
  _id: string;
  name?: string;
  t: RoomType;
  archived?: boolean;
  muted?: string[];
  /** These three are never part of a response. */
  members: Set<User>;
  /** Such as `owner`, for those who have any. */
  roles: Map<User, Set<string>>;
  /** How the room stands in the sidebar of the workspace's own user. */
  sidebar: { open: boolean; f: boolean };
  [field: string]: unknown;
}

export interface Message {
  _id: string;
  rid: string;
  msg: string;
  ts: string;
  u: UserStub;
  tmid?: string;
  pinned?: boolean;
  starred?: { _id: string }[];
  reactions?: Record<string, { usernames: string[] }>;
  [field: string]: unknown;
}

/** A request's path, query and body fields, or a response. */
export type Fields = Record<string, unknown>;

/** By method and name, such as `GET rooms.info`. `pathValues` are the segments after the name. */
export type Handlers = Record<string, (input: Fields, pathValues: string[]) => Fields>;

export function stubOf({ _id, username, name }: User): UserStub {
  return { _id, username, name };
}

export function listOf(value: unknown): unknown[] {
  return value === undefined || value === null ? [] : [value].flat();
}
