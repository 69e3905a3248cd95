import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { findEvent, loadEvent } from "../catalog/events.ts";
import { findOperation, loadOperation, nearestOperations } from "../catalog/operations.ts";
import { signatureOf } from "../catalog/signature.ts";
import { answerKeysOf } from "../events/answers.ts";
import { isRecord, listAt, memberOf } from "../project/values.ts";

/** A room, a user or a message has some fifty fields. Listing them all would more than double a prompt. */
const MAX_FIELDS = 12;
const EVERYDAY_FIELDS = new Set(
  `_id id name username roles active status type t emails lastLogin createdAt rid msg ts u tmid pinned topic lm msgs
  usersCount archived unread userMentions f text room sender threadId slugifiedName displayName creator visitor servedBy
  totalUsers activeUsers totalRooms totalMessages time`.split(/\s+/),
);

/** Operations and events, by name. */
export interface Names {
  operations: string[];
  events: string[];
}

/** What an unchecked project uses. For an operation that does not exist, those that it may mean. */
export function namesIn(project: unknown): Names {
  const valuesOf = (list: string, key: string): string[] =>
    listAt(project, "workflows")
      .flatMap((workflow) => listAt(workflow, list).map((item) => memberOf(item, key)))
      .filter((value) => typeof value === "string");
  const spellings = [...new Set(valuesOf("steps", "operationId"))];
  return {
    operations: spellings.flatMap((spelling) => findOperation(spelling)?.name ?? nearestOperations(spelling)),
    events: valuesOf("triggers", "event").filter(findEvent),
  };
}

export async function signaturesOf(...lists: Names[]): Promise<string> {
  const all = (kind: keyof Names): string[] => [...new Set(lists.flatMap((names) => names[kind]))];
  const operations = await Promise.all(all("operations").map(describeOperation));
  const events = await Promise.all(all("events").map(describeEvent));
  return [
    "# Operations, as name(input) -> response. A large object shows only its main fields.",
    ...operations,
    ...(events.length ? ["\n# Events", ...events] : []),
  ].join("\n");
}

async function describeOperation(name: string): Promise<string> {
  const { summary, effect, request, response } = await loadOperation(name);
  const warning = effect === "destructive" ? " (destructive)" : "";
  return `// ${summary}${warning}\n${name}(${signatureOf(request)}) -> ${signatureOf(abridged(response))}`;
}

async function describeEvent(name: string): Promise<string> {
  const { summary, payload } = await loadEvent(name);
  const properties = answerKeysOf({ type: "event", event: name });
  const answer = properties ? ` -> output ${signatureOf({ properties })}` : "";
  return `// ${summary}\n${name}: ${signatureOf(abridged(payload))}${answer}`;
}

function abridged(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (key !== "properties" || !isRecord(value)) return value;
    const fields = Object.entries(value).filter(([name]) => name !== "success");
    if (fields.length <= MAX_FIELDS) return Object.fromEntries(fields);
    const everyday = fields.filter(([name]) => EVERYDAY_FIELDS.has(name));
    return Object.fromEntries(everyday.length > 3 ? everyday : fields.slice(0, MAX_FIELDS));
  });
}
