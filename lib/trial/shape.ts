import { isFields } from "../rocketchat/fields.ts";
import { AS_JSON, AS_TIME, EACH, type Read, readsBelow } from "./reads.ts";
import { sampleText, TIME } from "./sample-text.ts";

/** `value`, with whatever is read from it and missing made up. Made-up lists are empty unless one item is picked. */
export function withShape(value: unknown, reads: Read[], name = ""): unknown {
  const text = value === undefined ? textFor(reads) : undefined;
  if (text !== undefined) return text;
  const deeper = reads.filter(({ path }) => path.length > 0);
  const isMethod = ({ path, isCalled }: Read): boolean => path.length === 1 && (isCalled || path[0] === "length");
  const methods = deeper.filter(isMethod).flatMap(({ path }) => path);
  const keys = [...new Set(deeper.filter((read) => !isMethod(read)).flatMap(({ path }) => path.slice(0, 1)))];
  const indexes = keys.filter((key) => /^\d{1,3}$/.test(key)).map(Number);

  if (Array.isArray(value) || (value === undefined && (indexes.length > 0 || keys.includes(EACH)))) {
    const items: unknown[] = value ?? [];
    const length = Math.max(items.length, ...indexes.map((index) => index + 1));
    return Array.from({ length }, (_, index) =>
      withShape(items[index] ?? items[0], readsBelow(deeper, [String(index)]), name),
    );
  }
  if (isFields(value) || (value === undefined && keys.length > 0)) {
    const members = new Map(Object.entries(value ?? {}));
    for (const key of keys.filter((key) => ![EACH, AS_JSON, AS_TIME].includes(key)))
      members.set(key, withShape(members.get(key), readsBelow(deeper, [key]), key));
    return Object.fromEntries(members);
  }
  if (value !== undefined) return value;
  if (methods.length > 0 && methods.every((method) => method in Array.prototype)) return [];
  return methods.some((method) => method in Number.prototype) ? 1 : sampleText({}, name);
}

/** Text for a value that is parsed, as JSON or as a time. */
export function textFor(reads: Read[]): string | undefined {
  const ofJson = readsBelow(reads, [AS_JSON]);
  if (ofJson.length > 0) return JSON.stringify(withShape(undefined, ofJson));
  return readsBelow(reads, [AS_TIME]).length > 0 ? TIME : undefined;
}
