import { queryOf } from "../catalog/query.ts";
import { createRank } from "../catalog/ranking.ts";
import type { SearchResult } from "../catalog/types.ts";
import { type Example, examples } from "./examples.ts";
import { topicsFor } from "./guide.ts";

/** Words alone cannot tell "a user is created" from "a user creates a channel". */
const SAME_EVENT_WEIGHT = 2;

/** With no word in common, it is the first example. */
export function nearestExample(prompt: string, { events }: SearchResult): Example {
  // A search finds events for any words, even where nothing is meant to start the job.
  const event = topicsFor(prompt).includes("event") ? events[0] : undefined;
  const documents = examples.map((item) => ({
    item,
    text: `${item.title} ${item.prompt}`,
    weight: event && item.text.includes(`event: ${event.name}`) ? SAME_EVENT_WEIGHT : 1,
  }));
  return createRank(documents)(queryOf(prompt), 1)[0] ?? examples[0];
}
