import type { Directory } from "./directory.ts";
import { type Fields, isFields } from "./fields.ts";

const SIGILS = new Map([
  ["roomId", "#"],
  ["rid", "#"],
  ["userId", "@"],
]);

/** The fields in which the API nests an id. All others, such as `customFields`, may be the user's own data. */
export const HOLDERS = new Set(["message", "member", "members"]);

/** Most calls have no name, and this spares them the copy and the waiting. */
export function hasNames(input: Fields): boolean {
  return Object.keys(input).some((field) => holdsName(field, input[field]));
}

function holdsName(field: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.some((item) => holdsName(field, item));
  if (isFields(value)) return HOLDERS.has(field) && hasNames(value);
  return typeof value === "string" && value.length > 0 && value[0] === SIGILS.get(field);
}

/** A copy of `input` with an id for each `#room` and `@user`. */
export async function resolveNames(input: Fields, directory: Directory): Promise<Fields> {
  async function resolve(field: string, value: unknown): Promise<unknown> {
    if (!holdsName(field, value)) return value;
    if (Array.isArray(value)) return Promise.all(value.map((item) => resolve(field, item)));
    if (isFields(value)) return resolveNames(value, directory);
    return field === "userId" ? directory.userId(String(value)) : directory.roomId(String(value));
  }
  const entries = Object.entries(input).map(async ([field, value]) => [field, await resolve(field, value)]);
  return Object.fromEntries(await Promise.all(entries));
}
