import searchWords from "./data/search-words.json";
import { allOperations, descriptionOf } from "./operations.ts";
import type { OperationSummary, Usage } from "./types.ts";
import { perUpdate } from "./update.ts";

export interface Offer extends OperationSummary {
  usage: Usage;
  /** What people call it, beyond its name and summary. */
  words: string;
}

// TypeScript widens a JSON file's strings, so it cannot see that `usage` is one of a few.
const table = new Map(Object.entries(searchWords as Record<string, Pick<Offer, "usage" | "words">>));

/** The operations to choose from: siblings as one, and none that a workflow cannot send. */
export const offeredOperations: () => Offer[] = perUpdate((update) => {
  const sendable = new Set(update.operations.flatMap(({ summary, stored }) => (stored.unsendable ? [] : summary)));
  return allOperations().flatMap((operation): Offer | [] => {
    const row = sendable.has(operation)
      ? ({ usage: "ordinary", words: descriptionOf(operation.name) ?? "" } as const)
      : table.get(operation.name);
    return row ? { ...operation, ...row } : [];
  });
});
