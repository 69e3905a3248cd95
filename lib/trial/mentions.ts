import { isFields } from "../rocketchat/fields.ts";

/** How a field names something. `target` is a message's destination: `#room`, `@user`, a room's id or its name. */
export type Kind = "roomId" | "roomName" | "userId" | "username" | "messageId" | "target" | "newRoom" | "newUser";

export interface Mention {
  kind: Kind;
  text: string;
}

const KINDS = new Map<string, Kind>([
  ["roomId", "roomId"],
  ["rid", "roomId"],
  ["prid", "roomId"],
  ["roomName", "roomName"],
  ["channel", "target"],
  ["userId", "userId"],
  ["userIds", "userId"],
  ["user", "username"],
  ["username", "username"],
  ["usernames", "username"],
  ["members", "username"],
  ["msgId", "messageId"],
  ["messageId", "messageId"],
  ["tmid", "messageId"],
  ["pmid", "messageId"],
]);

function kindOf(operation: string, field: string): Kind | undefined {
  if (field === "name" && /^(channels|groups|anyRoom)\.(create|rename)$/.test(operation)) return "newRoom";
  if (field === "username" && operation === "users.create") return "newUser";
  return KINDS.get(field);
}

/** The rooms, users and messages that a call's input, or a step's `inputMapping`, names. `#` and `@` are taken off. */
export function mentionsIn(operation: string, input: Record<string, unknown>): Mention[] {
  return Object.entries(input).flatMap(([field, value]) => {
    if (field === "message" && isFields(value)) return mentionsIn(operation, value);
    const kind = kindOf(operation, field);
    if (kind === undefined) return [];
    const texts = [value].flat().filter((text) => typeof text === "string");
    return texts.map((text): Mention => {
      if (text.startsWith("#") && ["roomId", "target"].includes(kind)) return { kind: "roomName", text: text.slice(1) };
      const isUser = text.startsWith("@") && ["roomId", "userId", "target"].includes(kind);
      return isUser ? { kind: "username", text: text.slice(1) } : { kind, text };
    });
  });
}
