import { isFields } from "./fields.ts";
import { Gathered, type Listing, PAGE_SIZE, type Page, requireWhole } from "./page.ts";

/**
 * Reads a history from the newest message back, so that new messages shift nothing. Each page starts at the time where
 * the last one ended, that time included, since several messages can share it.
 */
export async function readByTime({ input, offset, wanted, fetchPage }: Listing): Promise<Page> {
  // `inclusive` covers both ends, so the caller's own `oldest` has to be applied here.
  const oldest = Date.parse(String(input.oldest));
  const isInclusive = String(input.inclusive) === "true";
  const isTooOld = (message: unknown): boolean => timeOf(message) < oldest + (isInclusive ? 0 : 1);

  const asked = Math.min(offset + wanted, PAGE_SIZE);
  const first = await fetchPage({ count: asked });
  const gathered = new Gathered();
  let page = first.items;
  let latest = Number.NaN;
  let readAtLatest = 0;

  while (page.length > 0) {
    const hasNews = gathered.add(page.filter((message) => !isTooOld(message)));
    const isLast = page.length < first.items.length || isTooOld(page.at(-1));
    if (isLast || gathered.items.length >= offset + wanted) break;
    const end = timeOf(page.at(-1));
    if (!hasNews || Number.isNaN(end)) {
      requireWhole(first, asked);
      break;
    }
    // Time alone cannot get past a page whose messages all share it.
    readAtLatest = timeOf(page[0]) === end ? (end === latest ? readAtLatest : 0) + page.length : 0;
    latest = end;
    const paging = { latest: new Date(latest).toISOString(), inclusive: true, offset: readAtLatest || undefined };
    page = (await fetchPage({ ...paging, count: PAGE_SIZE })).items;
  }
  return { items: gathered.items.slice(offset), total: first.total };
}

function timeOf(message: unknown): number {
  return isFields(message) ? Date.parse(String(message.ts)) : Number.NaN;
}
