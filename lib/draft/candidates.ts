import { findOperation } from "../catalog/operations.ts";
import { search } from "../catalog/search.ts";
import type { SearchResult } from "../catalog/types.ts";

const TELLING_HITS = 8;
const SURE_HITS = 20;
const CANDIDATES = 28;
const EVENTS = 6;
const HITS_PER_SEARCH = 6;

const domainOf = ({ name }: { name: string }): string => findOperation(name)?.domain ?? "";

/** The domains of the request's best hits. */
export function classify(prompt: string): string[] {
  return [...new Set(search(prompt, TELLING_HITS).operations.map(domainOf))];
}

/** The best hits wherever they lie, and then weaker ones from the request's own domains. */
export function retrieve(prompt: string, domains: string[]): SearchResult {
  const { operations, events } = search(prompt, SURE_HITS);
  const weaker = search(prompt, 3 * SURE_HITS).operations.filter((hit) => domains.includes(domainOf(hit)));
  return { operations: joined(operations, weaker).slice(0, CANDIDATES), events: events.slice(0, EVENTS) };
}

/** Adds the hits of what a model looks for. It words things as the API does, and in English. */
export function widen(found: SearchResult, searches: string[]): SearchResult {
  const hits = searches.map((words) => search(words, HITS_PER_SEARCH));
  return {
    operations: joined(found.operations, ...hits.map(({ operations }) => operations)),
    events: joined(found.events, ...hits.map(({ events }) => events)),
  };
}

function joined<Hit extends { name: string }>(...lists: Hit[][]): Hit[] {
  return [...new Map(lists.flat().map((hit) => [hit.name, hit])).values()];
}
