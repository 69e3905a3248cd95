// From the REST API's documents to the Apps-Engine's objects. A lookup is made only for what a trigger reads.
import { MESSAGE_FIELDS, ROOM_FIELDS, USER_FIELDS } from "../../../lib/events/carried.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import { isRefusal } from "../../../lib/rocketchat/error.ts";
import { type Fields, isFields } from "../../../lib/rocketchat/fields.ts";
import { OWN_ROUTES } from "../../../lib/rocketchat/own-routes.ts";
import { fieldsOf } from "../bridge/request.ts";
import { attachmentOf } from "./attachment.ts";
import { below, goesBeyond, type Reads } from "./reads.ts";
import { present, renamed } from "./rename.ts";

const LOOKUPS = {
  user: { route: OWN_ROUTES.userInfo, key: "userId" },
  room: { route: OWN_ROUTES.roomInfo, key: "roomId" },
  message: { route: OWN_ROUTES.getMessage, key: "msgId" },
};

/** A document, filled in from the workspace. What the post said comes first, since it is of the event's own time. */
export async function completed(send: Send, kind: keyof typeof LOOKUPS, posted: Fields): Promise<Fields> {
  const { route, key } = LOOKUPS[kind];
  try {
    return { ...fieldsOf(fieldsOf(await send(route, { [key]: posted._id }))[kind]), ...present(posted) };
  } catch (error) {
    // It is gone already, or hidden from the server's user.
    if (isRefusal(error)) return posted;
    throw error;
  }
}

/** The fields that a document speaks of, even as absent. */
function knownIn(document: Fields, names: Record<string, string>): string[] {
  return ["time", ...Object.keys(names).filter((name) => String(names[name]) in document)];
}

export async function userOf(send: Send, posted: unknown, reads: Reads): Promise<Fields | undefined> {
  if (!isFields(posted)) return undefined;
  const user = goesBeyond(reads, knownIn(posted, USER_FIELDS)) ? await completed(send, "user", posted) : posted;
  return { type: "unknown", ...renamed(user, USER_FIELDS) };
}

export async function roomOf(send: Send, posted: Fields, reads: Reads): Promise<Fields> {
  const known = [...knownIn(posted, ROOM_FIELDS), ...(posted.u ? ["creator"] : [])];
  const room = goesBeyond(reads, known) ? await completed(send, "room", posted) : posted;
  return present({
    // Anyone can look up a public channel, and only a direct room has no name.
    type: room.name ? "p" : "d",
    isDefault: false,
    isReadOnly: false,
    displaySystemMessages: true,
    ...renamed(room, ROOM_FIELDS),
    creator: await userOf(send, room.u, below(reads, "creator")),
  });
}

export async function messageOf(send: Send, post: Fields, reads: Reads): Promise<Fields> {
  const posted = { _id: post.message_id, msg: post.text, tmid: post.tmid, alias: post.alias, ts: post.timestamp };
  // Only the time of an edit tells it from an earlier one with the same text.
  const isWanted = post.isEdited || goesBeyond(reads, [...knownIn(posted, MESSAGE_FIELDS), "room", "sender"]);
  const message: Fields = isWanted ? await completed(send, "message", posted) : posted;
  const [room, sender, editor] = await Promise.all([
    roomOf(send, { _id: post.channel_id, name: post.channel_name }, below(reads, "room")),
    userOf(send, { _id: post.user_id, username: post.user_name }, below(reads, "sender")),
    userOf(send, message.editedBy, below(reads, "editor")),
  ]);
  const attachments = Array.isArray(message.attachments)
    ? message.attachments.map(fieldsOf).map(attachmentOf)
    : undefined;
  return present({ ...renamed(message, MESSAGE_FIELDS), attachments, room, sender, editor });
}
