import { isTelling, stemsOf } from "./terms.ts";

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

// BM25's two constants. A long entry is one with many search words, so its length counts for little against it.
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.3;
const OFF_TOPIC = 0.5;
/** What is left of a stem's weight after a hit has matched it, so that a job's other actions get their turn. */
const SERVED = 0.8;

export function createRank<Item>(documents: Document<Item>[]): Rank<Item> {
  const indexed = documents.map((document) => ({ ...document, stems: stemsOf(document.text).filter(isTelling) }));
  const meanLength = sum(indexed.map(({ stems }) => stems.length)) / indexed.length;
  const holders = new Map<string, number>();
  for (const { stems } of indexed) for (const stem of new Set(stems)) holders.set(stem, (holders.get(stem) ?? 0) + 1);

  function bm25(stem: string, stems: string[]): number {
    const count = stems.filter((other) => other === stem).length;
    const held = holders.get(stem) ?? 0;
    const rarity = Math.log(1 + (indexed.length - held + 0.5) / (held + 0.5));
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * stems.length) / meanLength);
    return (rarity * count * (SATURATION + 1)) / (count + damping);
  }

  return (query, limit) => {
    const candidates = indexed.flatMap(({ item, stems, weight, topic }) => {
      const scale = topic && !query.has(topic) ? weight * OFF_TOPIC : weight;
      const matches = [...new Set(stems)].filter((stem) => query.has(stem));
      return matches.length > 0
        ? { item, matches: matches.map((stem) => ({ stem, score: scale * bm25(stem, stems) })) }
        : [];
    });
    const wanted = new Map(query);
    const ranked: Item[] = [];
    while (ranked.length < limit && candidates.length > 0) {
      const scores = candidates.map(({ matches }) =>
        sum(matches.map(({ stem, score }) => score * (wanted.get(stem) ?? 0))),
      );
      for (const { item, matches } of candidates.splice(scores.indexOf(Math.max(...scores)), 1)) {
        ranked.push(item);
        for (const { stem } of matches) wanted.set(stem, (wanted.get(stem) ?? 0) * SERVED);
      }
    }
    return ranked;
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
