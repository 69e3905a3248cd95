import { events } from "../../lib/catalog/events.ts";
import { offeredOperations } from "../../lib/catalog/offered.ts";
import { findOperation } from "../../lib/catalog/operations.ts";
import { search } from "../../lib/catalog/search.ts";
import type { SearchResult } from "../../lib/catalog/types.ts";
import { guideOn, TOPICS, topicsFor } from "../../lib/draft/guide.ts";

const OPERATION_HITS = 20;
const EVENT_HITS = 5;
/** Listed as a domain, though it has no operations. */
const EVENTS = "events";

const NEXT = "Next, call get_endpoint_schemas for those that you choose, and then generate.";

export function capabilityGuide({ query, domain }: { query?: string; domain?: string }): string {
  const listed = domain?.trim() ? describeDomain(domain.trim().toLowerCase()) : undefined;
  if (query?.trim()) return [describeJob(query), ...(listed ? [listed] : []), NEXT].join("\n\n");
  return `${listed ?? describeDomains()}\n\nA query that describes the job also gives the project format.`;
}

function describeJob(query: string): string {
  const found = search(query, OPERATION_HITS);
  const topics = topicsFor(query);
  const others = TOPICS.filter((topic) => !topics.includes(topic));
  return [
    "# Operations, best first",
    found.operations.map(operationLine).join("\n") || "None fits. Try other words, or list a domain.",
    ...(found.events.length > 0 ? ["# Events", ...found.events.slice(0, EVENT_HITS).map(eventLine)] : []),
    "# Format",
    guideOn(topics),
    ...(others.length > 0 ? [`For more of the format, put any of these in a query: ${others.join(", ")}.`] : []),
    "If no operation can do a part of the job, say so. Never invent one.",
  ].join("\n");
}

function describeDomain(name: string): string {
  if (name === EVENTS) return ["# Events", ...events.map(eventLine)].join("\n");
  const members = offeredOperations().filter(({ domain }) => domain === name);
  if (members.length === 0) throw new Error(`There is no domain ${JSON.stringify(name)}.\n${describeDomains()}`);
  return [`# Operations of ${name}`, ...members.map(operationLine)].join("\n");
}

function describeDomains(): string {
  const counts = new Map([[EVENTS, events.length]]);
  for (const { domain } of offeredOperations()) counts.set(domain, (counts.get(domain) ?? 0) + 1);
  const lines = [...counts].map(([domain, count]) => `${domain}: ${count}`).sort();
  return ["# Domains, and how many entries each has", ...lines].join("\n");
}

function operationLine({ name, summary, routes }: SearchResult["operations"][number]): string {
  const siblings = name.startsWith("anyRoom.") ? routes.map((route) => findOperation(route)?.name) : [];
  return `${name}${siblings.length > 0 ? ` (${siblings.join(", ")})` : ""}: ${summary}`;
}

const eventLine = ({ name, summary }: SearchResult["events"][number]): string => `${name}: ${summary}`;
