import type { Query } from "./ranking.ts";
import { SYNONYMS } from "./synonyms.ts";
import { isTelling, stemsOf } from "./terms.ts";

/** A synonym counts for less than the word itself. */
const SYNONYM_SHARE = 0.7;
/** A job is described in far fewer. It bounds the work for a pasted document. */
const MAX_CHARACTERS = 4000;

/** Each word of the text, with what it may stand for; and each phrase that stands for a word of the catalog. */
export function queryOf(text: string): Query {
  const stems = stemsOf(text.slice(0, MAX_CHARACTERS));
  const padded = ` ${stems.join(" ")} `;
  const said = new Map(stems.filter(isTelling).map((stem) => [stem, new Map([[stem, 1]])]));
  for (const [meaning, sayings] of Object.entries(SYNONYMS)) {
    const found = sayings.split(", ").map((saying) => stemsOf(saying).join(" "));
    for (const saying of found.filter((candidate) => padded.includes(` ${candidate} `))) {
      const choices = said.get(saying) ?? new Map<string, number>();
      for (const stem of stemsOf(meaning)) if (!choices.has(stem)) choices.set(stem, SYNONYM_SHARE);
      said.set(saying, choices);
    }
  }
  return [...said.values()];
}
