import type { Query } from "./ranking.ts";
import { SYNONYMS } from "./synonyms.ts";
import { isTelling, stemsOf } from "./terms.ts";

/** What a word may stand for counts for less than the word itself. */
const SYNONYM_WEIGHT = 0.7;
/** A job is described in far fewer. It bounds the work for a pasted document. */
const MAX_CHARACTERS = 4000;

/** The text's own words, and the catalog's words for what it says. */
export function queryOf(text: string): Query {
  const stems = stemsOf(text.slice(0, MAX_CHARACTERS));
  const spaced = (words: string[]): string => ` ${words.join(" ")} `;
  const said = spaced(stems);
  const meant = Object.entries(SYNONYMS)
    .filter(([, sayings]) => sayings.split(",").some((saying) => said.includes(spaced(stemsOf(saying)))))
    .flatMap(([meaning]) => stemsOf(meaning));
  const weighted = (words: string[], weight: number): [string, number][] =>
    words.filter(isTelling).map((stem) => [stem, weight]);
  return new Map([...weighted(meant, SYNONYM_WEIGHT), ...weighted(stems, 1)]);
}
