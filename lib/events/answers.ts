import type { SchemaObject as Schema } from "@cfworker/json-schema";

const TEXT: Schema = { type: "string" };
const FLAG: Schema = { type: "boolean" };
const OBJECT: Schema = { type: "object" };
/** MongoDB reads a dot in a name as a path. */
const CUSTOM_FIELDS: Schema = { type: "object", propertyNames: { pattern: "^[^.]+$" } };
const OBJECTS: Schema = { type: "array", items: OBJECT };
const ADDRESSES: Schema = { anyOf: [TEXT, { type: "array", items: TEXT }] };
const TEXTS_BY_NAME: Schema = { type: "object", additionalProperties: TEXT };

/** The members of an `output` that Rocket.Chat is answered with. Any others are for the workflow's other callers. */
export type AnswerKeys = Record<string, Schema>;

const PREVENT: AnswerKeys = { prevent: FLAG, reason: TEXT };

const patching = (properties: Record<string, Schema>): AnswerKeys => ({
  ...PREVENT,
  patch: { type: "object", properties, additionalProperties: false },
});

const EXTEND_MESSAGE = patching({ attachments: OBJECTS, customFields: CUSTOM_FIELDS });
const MODIFY_MESSAGE = patching({
  text: TEXT,
  threadId: TEXT,
  alias: TEXT,
  emoji: TEXT,
  avatarUrl: TEXT,
  attachments: OBJECTS,
  blocks: OBJECTS,
  groupable: FLAG,
  parseUrls: FLAG,
  customFields: CUSTOM_FIELDS,
});

const BY_EVENT = new Map<string, AnswerKeys>(
  Object.entries<AnswerKeys>({
    IPreMessageSentExtend: EXTEND_MESSAGE,
    IPreMessageUpdatedExtend: EXTEND_MESSAGE,
    IPreMessageSentModify: MODIFY_MESSAGE,
    IPreMessageUpdatedModify: MODIFY_MESSAGE,
    // The engine drops the members that an extender adds.
    IPreRoomCreateExtend: patching({ customFields: CUSTOM_FIELDS }),
    IPreRoomCreateModify: patching({
      displayName: TEXT,
      slugifiedName: TEXT,
      description: TEXT,
      type: { type: "string", enum: ["c", "p"] },
      isReadOnly: FLAG,
      isDefault: FLAG,
      displaySystemMessages: FLAG,
      customFields: CUSTOM_FIELDS,
    }),
    IPreEmailSent: patching({
      from: TEXT,
      to: ADDRESSES,
      cc: ADDRESSES,
      bcc: ADDRESSES,
      replyTo: ADDRESSES,
      subject: TEXT,
      text: TEXT,
      html: TEXT,
      headers: TEXTS_BY_NAME,
    }),
    IUIKitInteractionHandler: {
      reply: TEXT,
      modal: { type: "object", properties: { title: OBJECT, blocks: OBJECTS }, required: ["title", "blocks"] },
      errors: TEXTS_BY_NAME,
    },
    // The livechat widget shows neither private messages nor modals.
    IUIKitLivechatInteractionHandler: {},
  }),
);

const COMMAND: AnswerKeys = { reply: {} };

/** Nothing for a trigger whose answer nobody waits for. */
export function answerKeysOf({ type, event = "" }: { type: string; event?: string }): AnswerKeys | undefined {
  if (type === "command") return COMMAND;
  if (type !== "event") return undefined;
  return BY_EVENT.get(event) ?? (event.startsWith("IPre") ? PREVENT : undefined);
}
