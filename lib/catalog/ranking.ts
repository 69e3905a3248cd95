import { isTelling, stemsOf } from "./terms.ts";

export interface Document<Item> {
  item: Item;
  text: string;
  /** Multiplies the score of a match. */
  weight: number;
}

/** What a query asks for. Each thing that it says is a set of stems, any of which may match, with their weights. */
export type Query = Map<string, number>[];

export interface Ranking<Item> {
  /** Best first. Items that match nothing are left out. */
  rank(query: Query, limit: number): Item[];
}

// BM25's two constants. A long entry is one with many search words, so its length counts for little against it.
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.3;
/** What is left of a word's weight after a hit has matched it, so that a job's other actions get their turn. */
const SERVED = 0.8;

export function createRanking<Item>(documents: Document<Item>[]): Ranking<Item> {
  const indexed = documents.map((document) => ({ ...document, stems: stemsOf(document.text).filter(isTelling) }));
  const meanLength = indexed.reduce((sum, { stems }) => sum + stems.length, 0) / indexed.length;
  const holders = new Map<string, number>();
  for (const { stems } of indexed) for (const stem of new Set(stems)) holders.set(stem, (holders.get(stem) ?? 0) + 1);

  function bm25(stem: string, stems: string[]): number {
    const count = stems.filter((other) => other === stem).length;
    const held = holders.get(stem) ?? 0;
    const rarity = Math.log(1 + (indexed.length - held + 0.5) / (held + 0.5));
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * stems.length) / meanLength);
    return (rarity * count * (SATURATION + 1)) / (count + damping);
  }

  function rank(query: Query, limit: number): Item[] {
    const known = query
      .map((said) => [...said].filter(([stem]) => holders.has(stem)))
      .filter((said) => said.length > 0);
    const candidates = indexed
      .map(({ item, stems, weight }) => ({
        item,
        matches: known
          .map((said, index) => ({
            index,
            score: weight * Math.max(...said.map(([stem, share]) => share * bm25(stem, stems))),
          }))
          .filter(({ score }) => score > 0),
      }))
      .filter(({ matches }) => matches.length > 0);
    const wanted = known.map(() => 1);
    const ranked: Item[] = [];
    while (ranked.length < limit && candidates.length > 0) {
      const scores = candidates.map(({ matches }) =>
        matches.reduce((sum, { index, score }) => sum + score * (wanted[index] ?? 0), 0),
      );
      for (const { item, matches } of candidates.splice(scores.indexOf(Math.max(...scores)), 1)) {
        ranked.push(item);
        for (const { index } of matches) wanted[index] = (wanted[index] ?? 0) * SERVED;
      }
    }
    return ranked;
  }

  return { rank };
}
