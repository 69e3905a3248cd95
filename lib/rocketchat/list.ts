import type { Send } from "./connection.ts";
import { WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import type { Page } from "./page.ts";
import { readByOffset } from "./pages-by-offset.ts";
import { readByTime } from "./pages-by-time.ts";
import type { Route } from "./route.ts";

const MOST_ITEMS_UNASKED = 10_000;

/** Fetches as many pages as `count` calls for, and gives them as one response. */
export async function readList(
  send: Send,
  route: Route,
  { key, by }: NonNullable<Route["list"]>,
  { count: givenCount, offset: givenOffset, ...input }: Fields,
): Promise<unknown> {
  const count = givenCount === "all" ? Number.POSITIVE_INFINITY : wholeNumber("count", givenCount);
  const offset = wholeNumber("offset", givenOffset) ?? 0;
  const refuseTooMany = (length: number): void => {
    if (count !== undefined || length <= MOST_ITEMS_UNASKED) return;
    throw new WorkspaceError(
      'The list has more than 10,000 items. Narrow it, set "count" to the number that you need, or set "count: all".',
    );
  };

  let first: Fields | undefined;
  async function fetchPage(paging: Fields): Promise<Page> {
    const response = await send(route, { ...input, ...paging });
    const items = isFields(response) ? response[key] : undefined;
    if (!isFields(response) || !Array.isArray(items)) {
      throw new WorkspaceError(`Rocket.Chat's response holds no list of "${key}".`);
    }
    first ??= response;
    const total = typeof response.total === "number" ? response.total : undefined;
    refuseTooMany((total ?? 0) - offset);
    return { items, total };
  }

  // To the server a count of 0 means no limit, so one item is asked for and left out.
  const wanted = Math.max(count ?? MOST_ITEMS_UNASKED + 1, 1);
  const list = await (by === "time" ? readByTime : readByOffset)({ input, offset, wanted, fetchPage });
  refuseTooMany(list.items.length);

  const items = list.items.slice(0, count);
  const isWhole = offset === 0 && list.items.length < wanted;
  return {
    ...first,
    [key]: items,
    ...(first?.count !== undefined && { count: items.length }),
    ...(list.total !== undefined && { total: isWhole ? items.length : list.total }),
  };
}

function wholeNumber(field: string, value: unknown): number | undefined {
  if (value === undefined || value === null) return undefined;
  if (["number", "string"].includes(typeof value) && /^\d+$/.test(String(value))) return Number(value);
  const other = field === "count" ? ' or "all"' : "";
  throw new WorkspaceError(`"${field}" must be a whole number from 0 up${other}, but it is ${JSON.stringify(value)}.`);
}
