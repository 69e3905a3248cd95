import { search } from "../../lib/catalog/search.ts";
import type { SearchResult } from "../../lib/catalog/types.ts";
import { readArguments, UsageError, wholeNumber } from "./arguments.ts";

export async function searchCommand(args: string[]): Promise<number> {
  const options = { limit: { type: "string" }, json: { type: "boolean" } } as const;
  const { values, positionals } = readArguments(args, options, Infinity);
  const text = positionals.join(" ");
  if (!text.trim()) throw new UsageError("Say what to look for.");
  const result = search(text, values.limit === undefined ? undefined : wholeNumber("--limit", values.limit, 1));
  console.log(values.json ? JSON.stringify(result) : describeHits(result));
  return 0;
}

export function describeHits({ operations, events }: SearchResult): string {
  const width = Math.max(...[...operations, ...events].map(({ name }) => name.length));
  const section = (title: string, hits: SearchResult["events"]): string[] =>
    hits.length === 0 ? [] : [title, ...hits.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`)];
  return (
    [...section("Operations", operations), ...section("Events", events)].join("\n") || "Nothing fits. Try other words."
  );
}
