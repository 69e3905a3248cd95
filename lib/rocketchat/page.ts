import { WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";

/** The most that a server gives by default. An admin can lower it, and no reply says so. */
export const PAGE_SIZE = 100;

export interface Page {
  items: unknown[];
  total: number | undefined;
}

/** One list, as a way of paging sees it. */
export interface Listing {
  input: Fields;
  /** How many items to leave out, and how many to gather after those. */
  offset: number;
  wanted: number;
  /** Fetches the page that these fields, added to `input`, select. */
  fetchPage(paging: Fields): Promise<Page>;
}

export function identityOf(item: unknown): string {
  return isFields(item) && typeof item._id === "string" ? item._id : JSON.stringify(item);
}

/** The items of pages that may overlap, each once. */
export class Gathered {
  readonly items: unknown[] = [];
  readonly #seen = new Set<string>();

  /** Tells whether any was new. */
  add(page: unknown[]): boolean {
    const fresh = page.filter((item) => !this.#seen.has(identityOf(item)));
    for (const item of fresh) {
      this.#seen.add(identityOf(item));
      this.items.push(item);
    }
    return fresh.length > 0;
  }
}

/**
 * For a server that answers with the same page again. If it disregarded the first page's size too, that page is the
 * whole list. Otherwise the rest is out of reach, and nothing is cut silently.
 */
export function requireWhole(first: Page, asked: number): void {
  if (first.total === undefined && first.items.length !== asked) return;
  throw new WorkspaceError(
    `Rocket.Chat gives the same page again, so the list cannot be read past its first ${first.items.length} items. Narrow it, or set "count".`,
  );
}
