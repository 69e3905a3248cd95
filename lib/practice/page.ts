import type { Fields } from "./records.ts";

const DEFAULT_COUNT = 50;
const HIGHEST_COUNT = 100;

/** Like the server, it lowers `count` without saying so. */
export function slice<Item>(all: Item[], { offset = 0, count }: Fields): Item[] {
  return all.slice(Number(offset), Number(offset) + Math.min(Number(count) || DEFAULT_COUNT, HIGHEST_COUNT));
}

export function page(key: string, all: Fields[], query: Fields): Fields {
  const items = slice(sorted(all, query.sort), query);
  return { [key]: items, count: items.length, offset: Number(query.offset ?? 0), total: all.length };
}

function sorted(all: Fields[], sort: unknown): Fields[] {
  const order = Object.entries<number>(typeof sort === "string" ? JSON.parse(sort) : {});
  const compare = (a: unknown, b: unknown): number => String(a).localeCompare(String(b), "en", { numeric: true });
  return all.toSorted((a, b) => order.reduce((found, [field, way]) => found || compare(a[field], b[field]) * way, 0));
}
