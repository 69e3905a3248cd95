// The practice workspace's people and rooms, in the shapes of the Apps-Engine.
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { seededStore } from "../practice/seed.ts";
import type { Fields } from "../rocketchat/fields.ts";
import { sampleOf } from "../trial/sample.ts";

const store = seededStore();

/** Who stands in a member of an event. In any other it is `bob`. */
const CAST: Record<string, string> = {
  ...{ performedBy: "ann", inviter: "ann", removedBy: "ann", deletedBy: "ann", joiningUser: "erin" },
  ...{ agent: "carla", from: "carla", to: "ann" },
};

/** Members for which a schema's own sample would say nothing. Model-written. */
const VALUES: Fields = {
  ...{ reaction: ":thumbsup:", reason: "This looks like spam.", currentStatus: "away", previousStatus: "online" },
  ...{ actionId: "approve", blockId: "request", value: "yes", triggerId: "sample-trigger" },
  email: { from: "chat@example.com", to: "bob@example.com", subject: "You were mentioned", text: "Ann mentioned you." },
  file: { name: "notes.pdf", size: 48_213, type: "application/pdf", rid: room("general").id, userId: user("bob").id },
};

export function user(username: string): Fields {
  const { _id: id, name, type, roles, emails, status, active: isEnabled } = store.user({ username });
  return structuredClone({ id, username, name, type, roles, emails, status, isEnabled, utcOffset: 0 });
}

export function room(slugifiedName: string): Fields {
  const { _id: id, t: type } = store.room({ roomName: slugifiedName });
  return { id, slugifiedName, displayName: slugifiedName, type, creator: user("ann"), isReadOnly: false };
}

function visitor(): Fields {
  return {
    id: "sample-visitor",
    username: "guest-1",
    name: "Sam Visitor",
    visitorEmails: [{ address: "sam@example.com" }],
  };
}

/** A payload that fits the event's schema. Of what is optional, it has what a real one usually has. */
export function payloadOf(name: string, payload: Schema, time: string): Fields {
  const definitions = payload.$defs ?? {};
  const isLivechat = name.includes("Livechat");

  function part(schema: Schema, member: string): Fields | undefined {
    const { properties = {} } = resolved(schema);
    if ("sender" in properties) {
      const text = "Can someone review the release checklist?";
      return { id: "sample-message", text, sender: user("bob"), room: anyRoom(), createdAt: time };
    }
    if ("slugifiedName" in properties) return anyRoom();
    if ("visitorEmails" in properties) return visitor();
    if (!("statusConnection" in properties)) return undefined;
    return user(CAST[member] ?? (name === "IPostUserCreated" ? "erin" : "bob"));
  }

  function anyRoom(): Fields {
    if (!isLivechat) return room("general");
    const isOpen = !name.includes("Closed");
    return {
      id: "sample-chat",
      displayName: "Sam Visitor",
      type: "l",
      visitor: visitor(),
      servedBy: user("carla"),
      isOpen,
    };
  }

  function resolved({ $ref, anyOf, ...own }: Schema): Schema {
    const inner = anyOf?.[0] ?? definitions[$ref?.replace("#/$defs/", "") ?? ""];
    return typeof inner === "object" ? resolved(inner) : own;
  }

  const members = Object.entries(payload.properties ?? {}).flatMap(([member, schema]) => {
    if (typeof schema !== "object") return [];
    const known = part(schema, member) ?? structuredClone(VALUES[member]);
    if (known !== undefined) return [[member, known]];
    return payload.required?.includes(member) ? [[member, sampleOf({ ...schema, $defs: definitions })]] : [];
  });
  const deleter = payload.properties?.deletedBy && { deletedBy: user("ann") };
  return { ...(part(payload, "") ?? Object.fromEntries(members)), ...deleter, time };
}
