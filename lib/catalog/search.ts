import searchWords from "./data/search-words.json";
import { events } from "./events.ts";
import { findOperation, operations } from "./operations.ts";
import { queryOf } from "./query.ts";
import { createRank, type Rank } from "./ranking.ts";
import type { EventSummary, OperationSummary, SearchResult, Usage } from "./types.ts";

const WEIGHTS: Record<Usage, number> = { common: 1.6, ordinary: 1, rare: 0.45 };
/** A text that says this many things describes a job, rather than naming one operation. */
const JOB_LENGTH = 4;
/** Most jobs need some of these though nobody says so, the first most of all. */
const STAPLES = [
  "chat.postMessage",
  "users.list",
  "anyRoom.history",
  "users.info",
  "anyRoom.members",
  "rooms.adminRooms",
  "anyRoom.invite",
];
/** A job's hits keep one place in this many for a staple. */
const HITS_PER_STAPLE = 3;

// TypeScript widens a JSON file's strings, so it cannot see that `usage` is one of a few.
const table = searchWords as Record<string, { usage: Usage; words: string } | undefined>;

let rank: { operations: Rank<OperationSummary>; events: Rank<EventSummary> } | undefined;

/** The operations and events that fit a job described in plain words, best first, with half as many events. */
export function search(text: string, limit = 10): SearchResult {
  rank ??= { operations: rankOperations(), events: rankEvents() };
  const query = queryOf(text);
  const ranked = rank.operations(query, limit);
  const word = text.trim();
  const isJob = /\s/.test(word) && query.size >= JOB_LENGTH && ranked.length > 0;
  const hits = isJob ? withStaples(ranked, limit) : ranked;
  // Someone who types a name, or the start of one, means that name more than its words.
  const lower = word.toLowerCase();
  const containing = word ? operations.filter(({ name }) => name.toLowerCase().includes(lower)) : [];
  const ordered = [findOperation(word) ?? [], /[./]/.test(word) ? containing : [], hits, containing].flat();
  return {
    operations: [...new Set(ordered)].slice(0, limit).map(({ name, summary, routes }) => ({ name, summary, routes })),
    events: rank.events(query, Math.ceil(limit / 2)).map(({ name, summary }) => ({ name, summary })),
  };
}

/** A staple that the words did not find replaces the weakest hit. */
function withStaples(ranked: OperationSummary[], limit: number): OperationSummary[] {
  const staples = STAPLES.slice(0, Math.round(limit / HITS_PER_STAPLE)).flatMap((name) => findOperation(name) ?? []);
  const others = ranked.filter((hit) => !staples.includes(hit)).slice(0, limit - staples.length);
  return [...new Set([...ranked.filter((hit) => staples.includes(hit) || others.includes(hit)), ...staples])];
}

function rankOperations(): Rank<OperationSummary> {
  return createRank(
    operations.flatMap((item) => {
      const row = table[item.name];
      if (!row) return [];
      return {
        item,
        text: `${item.name.replace("anyRoom", "room channel")} ${item.summary} ${row.words}`,
        weight: WEIGHTS[row.usage],
        topic: topicOf(item.name),
      };
    }),
  );
}

function rankEvents(): Rank<EventSummary> {
  return createRank(
    events.map((item) => ({
      item,
      text: `${item.name.replace(/^I(Pre|Post)?/, "")} ${item.summary} ${item.words}`,
      // Most jobs follow an event, and few intervene in one.
      weight: item.kind === "post" ? 1 : 0.7,
      topic: topicOf(item.name),
    })),
  );
}

/** Livechat and teams have their own messages, members and rooms, which a job means only if it says so. */
function topicOf(name: string): string | undefined {
  return /livechat|omnichannel|canned/i.test(name) ? "livechat" : /^teams\./.test(name) ? "team" : undefined;
}
