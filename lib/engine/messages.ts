import type { StepPlan } from "./plan.ts";

const POSTING = new Set([
  "chat.postMessage",
  "chat.sendMessage",
  "rooms.uploadFile",
  "rooms.mediaConfirm",
  "POST livechat/message",
]);
const TEXT_FIELDS = new Set(["text", "msg", "reply"]);
/** Not `@allison`, `@all-hands` or `@here.com`, which are other names. */
const EVERYONE = /@(?=(?:all|here)(?![._-]*[a-z0-9]))/gi;
const ZERO_WIDTH_SPACE = "\u200b";

export const postsMessage = (step: StepPlan): boolean => step.type === "api_call" && POSTING.has(step.operationId);

/** A message's room as its step spells it; nothing where it has several. */
export function roomOf(input: Record<string, unknown>): string | undefined {
  const room = input.roomId ?? input.channel ?? input.rid ?? (input.message as { rid?: unknown } | null)?.rid;
  return typeof room === "string" ? room.toLowerCase() : undefined;
}

/** An id and a name can mean one room, and so can a room that is not known yet. */
export function mayBeOneRoom(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b || /^[#@]/.test(a) !== /^[#@]/.test(b);
}

/** Whether a field of this name, at any depth of an operation's input, is a message's text. */
export const isMessageText = (key: string): boolean => TEXT_FIELDS.has(key);

/** Breaks each `@all` and `@here` but those wholly inside one of the author's own `[start, end)` stretches. */
export function defuseMentions(text: string, authored: [number, number][] = []): string {
  return text.replace(EVERYONE, (_, at: number) => {
    const end = at + (text[at + 1]?.toLowerCase() === "a" ? "@all" : "@here").length;
    return authored.some(([from, to]) => from <= at && end <= to) ? "@" : `@${ZERO_WIDTH_SPACE}`;
  });
}

/** Defuses the message texts inside a value that came from a template whole. */
export function defuseData(value: unknown, isText: boolean): unknown {
  if (typeof value === "string") return isText ? defuseMentions(value) : value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((one) => defuseData(one, isText));
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, defuseData(one, isMessageText(key))]));
}
