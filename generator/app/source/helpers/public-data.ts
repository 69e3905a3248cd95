/** A visitor's token lets its holder act as that visitor, and the unmapped properties are raw database fields. */
const WITHHELD = new Set(["token", "visitorToken", "_unmappedProperties_", "_USERNAMES"]);
/** Admins and forms name what these hold, so a `token` there is their own data. */
const CUSTOM = new Set(["customFields", "livechatData", "state"]);

/**
 * A copy of a payload that is fit to leave Rocket.Chat. `JSON.stringify` alone would call a room's `toJSON`, which drops
 * its description, team and livechat fields, and would keep the `null` that the engine makes of each absent field.
 */
export function publicData(payload: object): Record<string, unknown> {
  const copy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(payload)) {
    if (value === null || value === undefined || WITHHELD.has(key)) continue;
    copy[key] = CUSTOM.has(key) ? value : publicValue(value);
  }
  return copy;
}

function publicValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(publicValue);
  return typeof value === "object" && value !== null && !(value instanceof Date) ? publicData(value) : value;
}
