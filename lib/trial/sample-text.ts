import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { textMatching } from "./sample-pattern.ts";

/** It is also a valid name for a room or a user, since a workflow may use any text as one. */
const PLAIN = "sample";
export const TIME = "2025-01-15T09:30:00.000Z";
const EMAIL = "sample@example.com";
const LINK = "https://example.com/sample";
const MOST_STRETCH = 256;

const BY_FORMAT = new Map(
  Object.entries({
    "date-time": TIME,
    date: "2025-01-15",
    time: "09:30:00Z",
    duration: "PT1H",
    email: EMAIL,
    uri: LINK,
    url: LINK,
    "uri-reference": LINK,
    hostname: "example.com",
    ipv4: "192.0.2.1",
    ipv6: "2001:db8::1",
    uuid: "00000000-0000-4000-8000-000000000001",
    "json-pointer": "/sample",
  }),
);

/** By the last words of a field's name, for schemas that give no format. */
const BY_NAME: [RegExp, string][] = [
  [/\b(time ?zone|tz)$/, "Europe/Berlin"],
  [/\b(duration|delay|ttl|timeout)$/, "10m"],
  [/\b(at|ts|date|time|since|until|before|after|oldest|latest|start|end|deadline|due)$/, TIME],
  // Apart from the names, which a workspace refuses in the place of an id.
  [/\b[ru]?ids?$/, "sample-id"],
  [/\be?mails?$/, EMAIL],
  [/\b(url|uri|link)s?$/, LINK],
  [/\b(emoji|reaction)s?$/, ":thumbsup:"],
  [/\b(base64|content)$/, "c2FtcGxl"],
];

/** `ownerUserId` and `owner_user_id` both give `owner user id`. */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
}

/** Text that fits the schema: `preferred` if it can. `variant` tells apart the items of a list of unique ones. */
export function sampleText(schema: Schema, name: string, preferred?: string, variant = 0): string {
  const { format, pattern, minLength = 0, maxLength = Number.POSITIVE_INFINITY } = schema;
  const matcher = pattern === undefined ? undefined : new RegExp(pattern, "u");
  const fits = (text: string): boolean =>
    text.length >= minLength && text.length <= maxLength && (matcher?.test(text) ?? true);

  const byName = BY_NAME.find(([words]) => words.test(wordsOf(name)))?.[1];
  const natural = BY_FORMAT.get(format ?? "") ?? preferred ?? byName ?? PLAIN;
  const varied = variant === 0 ? natural : natural.replace(/(?=@)|$/, String(variant + 1));
  const plain = varied.padEnd(minLength, "x").slice(0, maxLength);
  const found = [plain, `#${plain}`, `@${plain}`].find(fits);
  if (found !== undefined || pattern === undefined) return found ?? plain;

  for (let stretch = variant; stretch < MOST_STRETCH; stretch++) {
    const text = textMatching(pattern, stretch);
    if (fits(text)) return text;
  }
  return plain;
}
