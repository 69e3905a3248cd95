import { page, slice } from "./page.ts";
import { type Fields, type Handlers, listOf, type Message, type Room, stubOf } from "./records.ts";
import { refuse, textIn } from "./refusal.ts";
import { daysAgo, type Store } from "./store.ts";

const LONGEST_MESSAGE = 5000;

export function messageHandlers(store: Store): Handlers {
  /** By file id: uploads that wait for their confirmation. */
  const uploads = new Map<string, { name: string; size: number }>();

  function post(room: Room, text: unknown, { _id = store.newId("message"), tmid, ...fields }: Fields): Message {
    if (room.archived) refuse("error-room-archived", "The room is archived");
    if (store.messages.has(String(_id))) refuse("error-message-duplicated", "A message has this id");
    const thread = tmid === undefined ? {} : { tmid: store.message(tmid)._id };
    return store.addMessage(room, store.self, messageText(text), { ...fields, ...thread, _id: String(_id) });
  }

  function destination(target: string): Room {
    if (target.startsWith("@")) return store.directRoom([store.user({ username: target.slice(1) })]);
    return store.findRoom("_id", target) ?? store.room({ roomName: target.replace(/^#/, "") });
  }

  return {
    "POST chat.postMessage": ({ channel, roomId, text, ...fields }) => {
      if ((channel === undefined) === (roomId === undefined)) refuse("invalid-params", 'Give "channel" or "roomId"');
      if (channel !== undefined && fields.tmid !== undefined) refuse("invalid-params", '"tmid" needs "roomId"');
      const targets = listOf(channel ?? roomId).map(String);
      const [message] = targets.map(destination).map((room) => post(room, text, fields));
      return { ts: Date.now(), channel: targets[0], message };
    },
    "POST chat.sendMessage": (body) => {
      const { rid, msg, ...fields }: Fields = Object(body.message);
      return { message: post(store.room({ roomId: rid }), msg, fields) };
    },
    "GET chat.getMessage": ({ msgId }) => ({ message: store.message(msgId) }),
    "GET chat.getThreadMessages": (query) => {
      const { _id } = store.message(query.tmid);
      const replies = [...store.messages.values()].filter((message) => message.tmid === _id);
      return page("messages", replies, query);
    },
    "GET chat.getThreadsList": (query) => {
      const all = store.messagesIn(store.room({ roomId: query.rid }));
      const threads = all.flatMap((message) => {
        const replies = all.filter(({ tmid }) => tmid === message._id);
        return replies[0] ? { ...message, tcount: replies.length, tlm: replies[0].ts } : [];
      });
      return page("threads", threads, query);
    },
    "GET chat.search": (query) => {
      const words = textIn(query, "searchText").toLowerCase();
      const found = store.messagesIn(store.room(query)).filter(({ msg }) => msg.toLowerCase().includes(words));
      return { messages: slice(found, query) };
    },
    "POST chat.update": ({ msgId, text }) => {
      const edit = { msg: messageText(text), editedAt: daysAgo(0), editedBy: stubOf(store.self) };
      return { message: Object.assign(store.message(msgId), edit) };
    },
    "POST chat.delete": (body) => {
      store.room(body);
      const message = store.message(body.msgId);
      store.messages.delete(message._id);
      return { _id: message._id, ts: String(Date.now()), message };
    },
    "POST rooms.media": ({ file }, [roomId]) => {
      store.room({ roomId });
      if (!(file instanceof File)) refuse("error-no-file-uploaded", 'The form has no "file"');
      const _id = store.newId("file");
      uploads.set(_id, { name: file.name, size: file.size });
      return { file: { _id, url: `/file-upload/${_id}/${encodeURIComponent(file.name)}` } };
    },
    "POST rooms.mediaConfirm": ({ msg, ...fields }, [roomId, _id = ""]) => {
      const file = { _id, ...(uploads.get(_id) ?? refuse("invalid-file", "No such upload")) };
      uploads.delete(_id);
      return { message: post(store.room({ roomId }), msg, { ...fields, file, files: [file] }) };
    },
  };
}

function messageText(text: unknown = ""): string {
  if (typeof text !== "string") refuse("invalid-params", "A message's text must be a string");
  if (text.length > LONGEST_MESSAGE) refuse("error-message-size-exceeded", "The text is past 5,000 characters");
  return text;
}
