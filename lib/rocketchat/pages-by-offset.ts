import { Gathered, identityOf, type Listing, PAGE_SIZE, type Page, requireWhole } from "./page.ts";

const PAGES_AT_ONCE = 8;
/** A list can shift by whole pages, but not this often in a row. */
const MOST_PAGES_WITHOUT_NEWS = 5;

/**
 * Reads on from the first page. While `total` holds still, pages are fetched side by side. Once it moves they go one
 * by one, since only then can an item that was added or removed be kept from hiding another.
 */
export async function readByOffset(listing: Listing): Promise<Page> {
  const { wanted, fetchPage } = listing;
  const asked = Math.min(wanted, PAGE_SIZE);
  const first = await fetchPage({ count: asked, offset: listing.offset || undefined });
  const gathered = new Gathered();
  gathered.add(first.items);

  const { items } = gathered;
  const size = first.items.length;
  let { total } = first;
  let offset = listing.offset + size;
  let isSteady = total !== undefined;
  let pagesWithoutNews = 0;

  while (size > 0 && items.length < wanted && offset < (total ?? Number.POSITIVE_INFINITY)) {
    const missing = Math.min(wanted - items.length, (total ?? 0) - offset);
    const width = isSteady ? Math.min(Math.ceil(missing / size), PAGES_AT_ONCE) : 1;
    const pages = await Promise.all(
      Array.from({ length: width }, (_, index) => fetchPage({ count: PAGE_SIZE, offset: offset + index * size })),
    );
    isSteady &&= pages.every((page) => page.total === total);

    for (const page of pages) {
      const growth = (page.total ?? 0) - (total ?? 0);
      total = page.total;
      if (growth < 0) {
        // What was removed may have stood before this page, and then as many items have slipped in front of it.
        offset = Math.max(listing.offset, offset + growth);
        break;
      }
      if (gathered.add(page.items) || growth > 0) pagesWithoutNews = 0;
      else if (isRepeat(page, first, offset - listing.offset) || ++pagesWithoutNews > MOST_PAGES_WITHOUT_NEWS) {
        requireWhole(first, asked);
        return { items, total };
      }
      offset += page.items.length;
      if (page.items.length < (total === undefined ? size : 1)) return { items, total };
      // The other pages were asked for at offsets that no longer follow on.
      if (!isSteady || page.items.length !== size) break;
    }
  }
  return { items, total };
}

function isRepeat(page: Page, first: Page, distance: number): boolean {
  return distance > 0 && page.total === first.total && identityOf(page.items[0]) === identityOf(first.items[0]);
}
