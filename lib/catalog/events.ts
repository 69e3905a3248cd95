import type { SchemaObject as Schema } from "@cfworker/json-schema";
import summaries from "./data/events.json";
import { standAlone } from "./definitions.ts";
import type { AppEvent, EventSummary } from "./types.ts";

// TypeScript widens a JSON file's strings, so it cannot see that `kind`, or a schema's `type`, is one of a few.
type Stored = Record<"payloads" | "definitions", Record<string, Schema>>;

/** `words` are for search: what people call the event, beyond its name and summary. */
export const events = summaries as (EventSummary & { words: string })[];

const byName = new Map(events.map((event) => [event.name, event]));

export function findEvent(name: string): EventSummary | undefined {
  return byName.get(name);
}

export async function loadEvent(name: string): Promise<AppEvent> {
  const event = findEvent(name);
  if (!event) throw new Error(`The catalog has no event "${name}".`);
  const { payloads, definitions } = (await import("./data/events-payloads.json")).default as Stored;
  return { ...event, payload: standAlone(payloads[name] ?? {}, definitions) };
}
