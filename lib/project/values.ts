/** The keys and indexes that lead to a value. */
export type Path = (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A member of an object or a list. Users choose the keys, so `constructor` must not find what every object inherits. */
export function memberOf(value: unknown, key: string | number): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(memberOf, value);
}

/** The list at a place in an unchecked project, or an empty one. */
export function listAt(value: unknown, ...path: Path): unknown[] {
  const list = valueAt(value, path);
  return Array.isArray(list) ? list : [];
}

/** A copy with `member` at `path`, which shares all that is unchanged. `undefined` deletes. */
export function withValue(value: unknown, path: Path, member: unknown): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return member;
  if (member === undefined && valueAt(value, path) === undefined) return value;
  const next = withValue(memberOf(value, key), rest, member);
  if (Array.isArray(value) || (typeof key === "number" && !isRecord(value))) {
    return listAt(value).toSpliced(Number(key), 1, ...(next === undefined ? [] : [next]));
  }
  const copy = { ...(isRecord(value) && value), [key]: next };
  if (next === undefined) delete copy[key];
  return copy;
}

export function pointerOf(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

export function pathOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
