import { createHash } from "node:crypto";
import { CARRIED, type IntegrationEvent } from "../../../lib/events/carried.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import type { Fields } from "../../../lib/rocketchat/fields.ts";
import { ACCEPTED, type Events } from "../bridge/events.ts";
import { subjectOf } from "../bridge/pairing.ts";
import { fieldsIn, fieldsOf, NO_SECRET, refuse } from "../bridge/request.ts";
import { isSecret } from "../http/guard.ts";
import type { OpenReply, OpenRequest, OpenRoutes } from "../http/open-route.ts";
import { log } from "../log.ts";
import { messageOf, roomOf, userOf } from "./convert.ts";
import { postsBehind } from "./newest.ts";
import { below, eventReads, type Reads } from "./reads.ts";
import { integrationToken } from "./token.ts";

/** A post does not say which event it is for, so each has its own path. */
export function integrationRoutes(events: Events, send: Send, secret: string | undefined): OpenRoutes {
  const token = secret && integrationToken(secret);
  const carried = [...CARRIED].filter(([name]) => events.listeners.has(name));
  const reads = new Map(
    carried.map(([name]) => [name, events.listeners.get(name)?.flatMap(({ trigger }) => eventReads(trigger)) ?? []]),
  );

  async function take(by: IntegrationEvent, post: Fields): Promise<void> {
    const name = post.isEdited ? "IPostMessageUpdated" : [...CARRIED].find(([, carrier]) => carrier.by === by)?.[0];
    const sender = by === "sendMessage" ? { id: post.user_id } : undefined;
    if (!name || events.listenersFor({ name, fromApp: false, payload: { sender } }).length === 0) return;

    const fields = await payloadOf(send, by, post, reads.get(name) ?? []);
    // The App has another event for a system message.
    if (name === "IPostMessageSent" && fields.type) return;
    const time = (post.isEdited ? fields.editedAt : post.timestamp) ?? new Date().toISOString();
    const delivery = { type: "event", name, fromApp: false, payload: { ...fields, time } } as const;
    const id = createHash("sha256")
      .update(`${subjectOf(delivery)}${time}`)
      .digest("hex");
    await events.take({ ...delivery, id }, "integration");
  }

  async function answer(by: IntegrationEvent, request: OpenRequest): Promise<OpenReply> {
    if (!token) return NO_SECRET;
    const post = fieldsIn(String(await request.body()));
    if (!isSecret(String(post.token), token)) return refuse(401, "The token is wrong. Run `npm run connect` again.");
    const posts = (post.user_id ?? post.user ?? post.room) ? [post] : await postsBehind(send, by);
    if (posts.length === 0)
      log(`The integration for ${by} posted no data, so it started nothing. The App has no such gap.`);
    for (const one of posts) await take(by, one);
    return ACCEPTED;
  }

  return Object.fromEntries(
    carried.map(([, { by }]) => [
      `/integrations/${by}`,
      { methods: ["POST"], answer: (request) => answer(by, request) },
    ]),
  );
}

async function payloadOf(send: Send, by: IntegrationEvent, post: Fields, reads: Reads): Promise<Fields> {
  if (by === "sendMessage") return messageOf(send, post, reads);
  const user = { _id: post.user_id, username: post.user_name, ...fieldsOf(post.user ?? post.owner) };
  const room = { _id: post.channel_id, name: post.channel_name, ...fieldsOf(post.room) };
  if (by === "userCreated") return { user: await userOf(send, user, below(reads, "user")) };
  if (by === "roomCreated") return roomOf(send, user._id ? { ...room, u: user } : room, reads);
  const mover = by === "roomJoined" ? "joiningUser" : "leavingUser";
  return {
    room: await roomOf(send, room, below(reads, "room")),
    [mover]: await userOf(send, user, below(reads, mover)),
  };
}
