import { events } from "./events.ts";
import { offeredOperations } from "./offered.ts";
import { allOperations, findOperation } from "./operations.ts";
import { queryOf } from "./query.ts";
import { createRank, type Query, type Rank } from "./ranking.ts";
import { withoutMethod } from "./spellings.ts";
import type { EventSummary, OperationSummary, SearchResult, Usage } from "./types.ts";
import { perUpdate } from "./update.ts";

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
/** The clause that says what starts a job. It decides the first events, since the rest says what to do then. */
const CAUSE = /\b(when|whenever|as soon as|each time|every time|once|if)\b[^,.;]*/i;
const CLAUSE_END = /[,;:?!\n]|\.(?!\w)|\b(?:and|then|but|so|before|after|afterwards)\b/i;
const MAX_CLAUSES = 12;
const PER_CLAUSE = 2;
const TOPIC_WEIGHT = 0.2;

const currentRanks = perUpdate(() => ({ operations: rankOperations(), events: rankEvents() }));

/** The operations and events that fit a job described in plain words, best first, with half as many events. */
export function search(text: string, limit = 10): SearchResult {
  const ranks = currentRanks();
  const query = queryOf(text);
  const ranked = ranks.operations(query, limit);
  const isJob = /\s/.test(withoutMethod(text.trim())) && query.size >= JOB_LENGTH && ranked.length > 0;
  const hits = isJob
    ? withStaples([...bestByClause(ranks.operations, text, query), ...ranked], limit)
    : withNamed(ranked, text.trim());
  const triggers = [...ranks.events(queryOf(CAUSE.exec(text)?.[0] ?? ""), 2), ...ranks.events(query, limit)];
  return {
    operations: firstOf(hits, limit).map(({ name, summary, routes }) => ({ name, summary, routes })),
    events: firstOf(triggers, Math.ceil(limit / 2)).map(({ name, summary }) => ({ name, summary })),
  };
}

function firstOf<Item>(items: Item[], count: number): Item[] {
  return [...new Set(items)].slice(0, count);
}

/** Each clause is one action, which the words of the others would drown. Gives each one's best, then its second. */
function bestByClause(rank: Rank<OperationSummary>, text: string, whole: Query): OperationSummary[] {
  const clauses = text.replace(CAUSE, "").split(CLAUSE_END, MAX_CLAUSES).map(queryOf);
  // A job about customers says so once, and then goes on with "close it".
  const topic = whole.has("livechat") ? [["livechat", TOPIC_WEIGHT] as const] : [];
  const hits = clauses.flatMap((clause) => (clause.size > 0 ? [rank(new Map([...topic, ...clause]), PER_CLAUSE)] : []));
  return Array.from({ length: PER_CLAUSE }, (_, place) => hits.flatMap((ranked) => ranked[place] ?? [])).flat();
}

/** Someone who types a name, or a part of one, means that name more than its words. */
function withNamed(ranked: OperationSummary[], text: string): OperationSummary[] {
  const part = text.toLowerCase();
  const containing = part ? allOperations().filter(({ name }) => name.toLowerCase().includes(part)) : [];
  return [findOperation(text) ?? [], /[./]/.test(text) ? containing : [], ranked, containing].flat();
}

/** A staple that the words did not find replaces the weakest hit. */
function withStaples(ranked: OperationSummary[], limit: number): OperationSummary[] {
  const staples = STAPLES.slice(0, Math.round(limit / HITS_PER_STAPLE)).flatMap((name) => findOperation(name) ?? []);
  const others = firstOf(
    ranked.filter((hit) => !staples.includes(hit)),
    limit - staples.length,
  );
  return [...ranked.filter((hit) => staples.includes(hit) || others.includes(hit)), ...staples];
}

function rankOperations(): Rank<OperationSummary> {
  return createRank(
    offeredOperations().flatMap(({ name, summary, words, usage }) => {
      const item = findOperation(name);
      // A summary starts with its verb, which counts twice: "pin a message" is not "list the pinned messages".
      const text = [name.replace("anyRoom", "room channel"), summary.split(" ")[0], summary, words].join(" ");
      return item ? { item, text, weight: WEIGHTS[usage], topic: topicOf(name) } : [];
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
