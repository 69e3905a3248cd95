import MiniSearch from "minisearch";
import { isTelling, stemOf, wordsOf } from "./terms.ts";

export interface Document<Item> {
  item: Item;
  text: string;
  /** Multiplies its score. */
  weight: number;
  /** A stem without which a query is unlikely to mean this item. */
  topic?: string;
}

/** Stems, and how much each counts. */
export type Query = Map<string, number>;

/**
 * Best first. Items that match nothing of `query` are left out.
 * @param context The whole text, when `query` is a part of it. It tells what "it" and "them" are.
 */
export type Rank<Item> = (query: Query, limit: number, context?: Query) => Item[];

/** A long entry is one with many search words, so its length (`b`) counts for little against it. */
const BM25 = { k: 1.2, b: 0.3, d: 0 };
const OFF_TOPIC = 0.5;
const CONTEXT_WEIGHT = 0.15;
/** What is left of a stem's weight after a hit has matched it, so that a job's other actions get their turn. */
const SERVED = 0.8;

export function createRank<Item>(documents: Document<Item>[]): Rank<Item> {
  // Most words come up many times, and stemming is most of the work.
  const terms = new Map<string, string | false>();
  const index = new MiniSearch({
    fields: ["text"],
    tokenize: wordsOf,
    processTerm(word) {
      if (!terms.has(word)) terms.set(word, [stemOf(word)].find(isTelling) ?? false);
      return terms.get(word);
    },
    // A query's words are stems already.
    searchOptions: { bm25: BM25, processTerm: (stem) => stem },
  });
  index.addAll(documents.map(({ text }, id) => ({ id, text })));

  // Each stem is looked up alone, since its weight falls as hits are chosen. Each clause of a job asks for it again.
  const known = new Map<string, { document: Document<Item>; score: number }[]>();
  function lookUp(stem: string): { document: Document<Item>; score: number }[] {
    const hits =
      known.get(stem) ??
      index.search(stem).flatMap(({ id, score }) => (documents[id] ? { document: documents[id], score } : []));
    if (hits.length > 0) known.set(stem, hits);
    return hits;
  }

  return (query, limit, context = new Map()) => {
    const wanted: Query = new Map(query);
    for (const [stem, weight] of context) if (!query.has(stem)) wanted.set(stem, weight * CONTEXT_WEIGHT);
    const matches = new Map<Document<Item>, { stem: string; score: number }[]>();
    for (const stem of wanted.keys()) {
      for (const { document, score } of lookUp(stem)) {
        const found = matches.get(document) ?? [];
        if (found.length === 0 && !query.has(stem)) continue;
        const scale = document.weight * (document.topic && !wanted.has(document.topic) ? OFF_TOPIC : 1);
        found.push({ stem, score: score * scale });
        matches.set(document, found);
      }
    }
    const candidates = [...matches];
    const ranked: Item[] = [];
    while (ranked.length < limit && candidates.length > 0) {
      const scores = candidates.map(([, found]) =>
        found.reduce((total, { stem, score }) => total + score * (wanted.get(stem) ?? 0), 0),
      );
      for (const [{ item }, found] of candidates.splice(scores.indexOf(Math.max(...scores)), 1)) {
        ranked.push(item);
        for (const { stem } of found) wanted.set(stem, (wanted.get(stem) ?? 0) * SERVED);
      }
    }
    return ranked;
  };
}
