import { isAnyRoom, spellingsOf } from "./any-room.ts";
import type { Route, Routes } from "./route.ts";

/** The routes that a call of this operation may take, each with its name. */
export function routesBehind(operation: string, routes: Routes): [string, Route][] {
  if (operation === "rooms.uploadFile") {
    return Object.entries(routes).filter(([, { path }]) => path.startsWith("/api/v1/rooms.media"));
  }
  const names = isAnyRoom(operation) ? spellingsOf(operation) : [operation];
  return Object.entries(routes).filter(([name]) => names.includes(name));
}
