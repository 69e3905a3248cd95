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

/** Best first. Items that match nothing are left out. */
export type Rank<Item> = (query: Query, limit: number) => Item[];

/** A long entry is one with many search words, so its length (`b`) counts for little against it. */
const BM25 = { k: 0.9, b: 0.2, d: 0 };
const OFF_TOPIC = 0.5;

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
  });
  index.addAll(documents.map(({ text }, id) => ({ id, text })));

  return (query, limit) => {
    const hits = index.search([...query.keys()].join(" "), {
      bm25: BM25,
      processTerm: (stem) => stem,
      boostTerm: (stem) => query.get(stem) ?? 0,
      boostDocument(id) {
        const { weight = 0, topic } = documents[id] ?? {};
        return topic && !query.has(topic) ? weight * OFF_TOPIC : weight;
      },
    });
    return hits.slice(0, limit).flatMap(({ id }) => documents[id]?.item ?? []);
  };
}
