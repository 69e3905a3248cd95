/** How the server's helpers let a request name a room or a user. */
export type Room = { roomId: string } | { roomName: string };
export type User = { userId: string } | { username: string } | { user: string };
export type Users = User | { userIds: string[] } | { usernames: string[] };

export type Nothing = Record<never, never>;
export type Fields = Record<string, unknown>;
export type Period = { start: string; end: string };
export type Page = { count: number; offset: number; total: number };
