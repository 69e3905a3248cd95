import searchWords from "./data/search-words.json";
import { events } from "./events.ts";
import { findOperation, operations } from "./operations.ts";
import { queryOf } from "./query.ts";
import { createRanking, type Ranking } from "./ranking.ts";
import type { EventSummary, OperationSummary, SearchResult, Usage } from "./types.ts";

const WEIGHTS: Record<Usage, number> = { common: 1.4, ordinary: 1, rare: 0.5 };
const MAX_EVENTS = 5;
/** A text that says this many things describes a job, rather than naming one operation. */
const JOB_LENGTH = 4;
/** Most jobs need some of these though nobody says so, the first most of all. */
const STAPLES = ["chat.postMessage", "users.list", "anyRoom.history", "users.info", "anyRoom.members"];
/** A job's hits keep one place in this many for a staple. */
const HITS_PER_STAPLE = 4;

// TypeScript widens a JSON file's strings, so it cannot see that `usage` is one of a few.
const table = searchWords as Record<string, { usage: Usage; words: string } | undefined>;

let rankings: { operations: Ranking<OperationSummary>; events: Ranking<EventSummary> } | undefined;

/** The operations and events that fit a job described in plain words, best first. It needs no model. */
export function search(text: string, limit = 10): SearchResult {
  rankings ??= { operations: rankOperations(), events: rankEvents() };
  const query = queryOf(text);
  const named = findOperation(text.trim());
  const ranked = rankings.operations.rank(query, limit);
  const hits = query.length >= JOB_LENGTH && !named && ranked.length > 0 ? withStaples(ranked, limit) : ranked;
  return {
    operations: [...new Set(named ? [named, ...hits] : hits)]
      .slice(0, limit)
      .map(({ name, summary, routes }) => ({ name, summary, routes })),
    events: rankings.events.rank(query, Math.min(limit, MAX_EVENTS)).map(({ name, summary }) => ({ name, summary })),
  };
}

/** A staple that the words did not find replaces the weakest hit. */
function withStaples(ranked: OperationSummary[], limit: number): OperationSummary[] {
  const staples = STAPLES.slice(0, Math.floor(limit / HITS_PER_STAPLE)).flatMap((name) => findOperation(name) ?? []);
  const others = ranked.filter((hit) => !staples.includes(hit)).slice(0, limit - staples.length);
  return [...new Set([...ranked.filter((hit) => staples.includes(hit) || others.includes(hit)), ...staples])];
}

function rankOperations(): Ranking<OperationSummary> {
  return createRanking(
    operations.flatMap((item) => {
      const row = table[item.name];
      return row ? { item, text: `${item.name} ${item.summary} ${row.words}`, weight: WEIGHTS[row.usage] } : [];
    }),
  );
}

function rankEvents(): Ranking<EventSummary> {
  return createRanking(
    events.map((item) => ({
      item,
      text: `${item.name.replace(/^I(Pre|Post)?/, "")} ${item.summary} ${item.words}`,
      // Most jobs follow an event, and few intervene in one.
      weight: item.kind === "post" ? 1 : 0.7,
    })),
  );
}
