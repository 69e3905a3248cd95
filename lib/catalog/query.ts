import type { Query } from "./ranking.ts";
import { SYNONYMS } from "./synonyms.ts";
import { isTelling, stemsOf } from "./terms.ts";

/** What a word may stand for counts for less than the word itself. */
const SYNONYM_WEIGHT = 0.7;
/** A job is described in far fewer. It bounds the work for a pasted document. */
const MAX_CHARACTERS = 4000;

const MEANINGS = Object.entries(SYNONYMS).map(([meaning, sayings]) => ({
  stems: stemsOf(meaning),
  phrases: sayings.split(",").map((saying) => phraseOf(stemsOf(saying))),
}));

/** The text's own words, and the catalog's words for what it says. */
export function queryOf(text: string): Query {
  const own = stemsOf(text.slice(0, MAX_CHARACTERS));
  const said = phraseOf(own);
  const meant = MEANINGS.filter(({ phrases }) => phrases.some((phrase) => said.includes(phrase)));
  return new Map([...meant.flatMap(({ stems }) => weighted(stems, SYNONYM_WEIGHT)), ...weighted(own, 1)]);
}

/** With a space at each end, so that one phrase is found in another only as whole words. */
function phraseOf(stems: string[]): string {
  return ` ${stems.join(" ")} `;
}

function weighted(stems: string[], weight: number): [string, number][] {
  return stems.filter(isTelling).map((stem) => [stem, weight]);
}
