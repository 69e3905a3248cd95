import type { SchemaObject as Schema } from "@cfworker/json-schema";

/** These interfaces declare `executePostUserCreated`, which the engine does not call for them. */
export const REAL_METHODS: Record<string, string[]> = {
  IPostUserUpdated: ["executePostUserUpdated"],
  IPostUserDeleted: ["executePostUserDeleted"],
};

const USER: Schema = { $ref: "#/$defs/IUser" };

/** What arrives beside the handler's declared payload. */
export const EXTRA_FIELDS: Record<string, Record<string, Schema>> = {
  IPostMessageDeleted: { deletedBy: USER },
  IPostUserUpdated: { previousData: USER },
};

/**
 * The types require more than Rocket.Chat sends: a visitor has no roles, a new user no last login, a direct room no
 * name or creator, a conversation that leaves the queue comes from nobody, and an email has no context.
 */
const ALWAYS_PRESENT: Record<string, string[]> = {
  IUser: ["id", "username", "type"],
  IRoom: ["id", "type"],
  ILivechatRoom: ["id", "type", "visitor"],
  ILivechatTransferEventContext: ["type", "room", "to"],
  IPreEmailSentContext: ["email"],
};

/** The App withholds tokens. A room's `usernames` is a deprecated getter, not data. */
const NEVER_PRESENT: Record<string, string[]> = {
  IVisitor: ["token"],
  IUploadDetails: ["visitorToken"],
  IFileUploadContext: ["content"],
  IRoom: ["usernames"],
  ILivechatRoom: ["usernames"],
};

/** Turns the schemas of the Apps-Engine's types into those of what reaches the server. */
export function correctDefinitions(declared: Record<string, Schema>): Record<string, Schema> {
  const actual: Record<string, Schema> = {
    ...declared,
    // Any room may be a livechat room, and the App keeps those fields.
    IRoom: { ...declared.IRoom, properties: declared.ILivechatRoom?.properties },
    // Each emoji holds one reaction, where the type says a list.
    IMessageReactions: { type: "object", additionalProperties: { $ref: "#/$defs/IMessageReaction" } },
    // UIKit's blocks are most of the schemas' size, and no workflow is checked against them.
    IMessage: { ...declared.IMessage, properties: { ...declared.IMessage?.properties, blocks: { type: "array" } } },
  };
  for (const [name, required] of Object.entries(ALWAYS_PRESENT)) actual[name] = { ...actual[name], required };
  for (const [name, fields] of Object.entries(NEVER_PRESENT)) actual[name] = without(actual[name], fields);
  return actual;
}

function without(schema: Schema | undefined, fields: string[]): Schema {
  const kept = Object.entries(schema?.properties ?? {}).filter(([field]) => !fields.includes(field));
  const required = schema?.required?.filter((field) => !fields.includes(field));
  return { ...schema, properties: Object.fromEntries(kept), required };
}
