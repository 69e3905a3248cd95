import type { Route } from "./route.ts";

const read = (name: string): Route => ({ method: "GET", path: `/api/v1/${name}`, effect: "read" });
const write = (name: string): Route => ({ method: "POST", path: `/api/v1/${name}`, effect: "write" });

/** What the client calls by itself. A server's own routes hold only what its workflows name. */
export const OWN_ROUTES = {
  me: read("me"),
  roomInfo: read("rooms.info"),
  teamInfo: read("teams.info"),
  userInfo: read("users.info"),
  getMessage: read("chat.getMessage"),
  permissions: read("permissions.listAll"),
  media: write("rooms.media/{rid}"),
  mediaConfirm: write("rooms.mediaConfirm/{rid}/{fileId}"),
  login: write("login"),
  logout: write("logout"),
};

/** The operations by which a question is put to a Rocket.Chat user. */
export const ASKING_ROUTES = new Map([
  ["chat.postMessage", write("chat.postMessage")],
  ["chat.getMessage", OWN_ROUTES.getMessage],
]);
