import { isFields } from "../rocketchat/fields.ts";

export function valueAt(value: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => (Object.hasOwn(Object(inner), key) ? Object(inner)[key] : undefined), value);
}

/** A copy with `wanted` at the path. What is missing on the way is made, and `undefined` removes a member. */
export function withValueAt(value: unknown, [key, ...rest]: string[], wanted: unknown): unknown {
  if (key === undefined) return wanted;
  const inner = withValueAt(valueAt(value, [key]), rest, wanted);
  if (/^\d{1,3}$/.test(key) && !isFields(value)) {
    const items: unknown[] = Array.isArray(value) ? value : [];
    const length = Math.max(items.length, Number(key) + 1);
    return Array.from({ length }, (_, index) => (index === Number(key) ? inner : (items[index] ?? "sample")));
  }
  const members = Object.entries({ ...(isFields(value) && value), [key]: inner });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}
