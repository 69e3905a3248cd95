import type { Fields, Handlers, Room, RoomType } from "./records.ts";
import type { Store } from "./store.ts";

export type Edit = (apply: (room: Room, body: Fields) => unknown) => Handlers[string];

/** Makes handlers that change a room of one type, and answer with it under `key`. */
export function editorOf(store: Store, type: RoomType, key: string): Edit {
  return (apply) => (body) => {
    const room = store.room(body, type);
    apply(room, body);
    return { [key]: store.show(room) };
  };
}
