import { page } from "./page.ts";
import type { Handlers, Message } from "./records.ts";
import type { Store } from "./store.ts";

/** Pins, stars and reactions. */
export function markHandlers(store: Store): Handlers {
  const mark =
    (fields: Partial<Message>): Handlers[string] =>
    ({ messageId }) => ({ message: Object.assign(store.message(messageId), fields) });
  const list =
    (isMarked: (message: Message) => unknown): Handlers[string] =>
    (query) =>
      page("messages", store.messagesIn(store.room(query)).filter(isMarked), query);
  return {
    "POST chat.pinMessage": mark({ pinned: true }),
    "POST chat.unPinMessage": mark({ pinned: false }),
    "POST chat.starMessage": mark({ starred: [{ _id: store.self._id }] }),
    "POST chat.unStarMessage": mark({ starred: [] }),
    "GET chat.getPinnedMessages": list(({ pinned }) => pinned),
    "GET chat.getStarredMessages": list(({ starred }) => starred?.length),
    "POST chat.react": ({ messageId, emoji, reaction, shouldReact }) => {
      const message = store.message(messageId);
      const name = `:${String(emoji ?? reaction).replaceAll(":", "")}:`;
      const { [name]: earlier, ...others } = message.reactions ?? {};
      const isOn = shouldReact ?? earlier === undefined;
      message.reactions = isOn ? { ...others, [name]: { usernames: [store.self.username] } } : others;
      return {};
    },
  };
}
