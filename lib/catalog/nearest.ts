import editDistance from "damerau-levenshtein";
import { canonical, idsOf, withoutMethod } from "./spellings.ts";
import type { OperationSummary } from "./types.ts";

/** More guesses than this, all equally good, are no help. */
const MAX_SUGGESTIONS = 4;
const MAX_EDITS = 3;
// Other kinds of mistake, as so many edits: each is a worse guess than a slip of one key, and better than two.
const CUT_SHORT = 1.25;
const OTHER_FAMILY = 1.5;
const OTHER_METHOD = 0.1;

/** Gives the operations that a misspelt name or id most likely means, all equally likely, or none. */
export function createNearest(operations: OperationSummary[]): (text: string) => string[] {
  let spelt: { operation: OperationSummary; spellings: string[] }[] | undefined;
  return (text) => {
    spelt ??= operations.map((operation) => ({
      operation,
      spellings: [...new Set([withoutMethod(operation.name), ...idsOf(operation)].map(simplified))],
    }));
    const given = simplified(text);
    const method = /^(get|post|put|delete)[ -]/i.exec(text)?.[1]?.toUpperCase() ?? "";
    const near = spelt.flatMap(({ operation: { name, effect, routes }, spellings }) => {
      // Someone may accept a fix without reading it, so only a plain slip leads to a destructive operation.
      const allowed = effect === "destructive" ? 1 : Math.min(MAX_EDITS, given.length / 5);
      const distance = Math.min(...spellings.map((known) => distanceBetween(given, known)));
      if (distance > allowed) return [];
      return { name, distance: distance + (routes.some((route) => route.startsWith(method)) ? 0 : OTHER_METHOD) };
    });
    const least = Math.min(...near.map(({ distance }) => distance));
    const best = near.filter(({ distance }) => distance === least).map(({ name }) => name);
    return best.length > MAX_SUGGESTIONS ? [] : best;
  };
}

function distanceBetween(given: string, known: string): number {
  const isOpposite = given !== known && given.replace(".un", ".") === known;
  if (isOpposite) return Infinity;
  const verbOf = (spelling: string): string => spelling.slice(spelling.indexOf(".") + 1);
  return Math.min(
    Math.abs(known.length - given.length) > MAX_EDITS ? Infinity : editDistance(given, known).steps,
    known.startsWith(given) ? CUT_SHORT : Infinity,
    verbOf(known) === verbOf(given) ? OTHER_FAMILY : Infinity,
  );
}

/** Without what is easily got wrong: case, the method, the path's start and the choice of separator. */
function simplified(spelling: string): string {
  return canonical(spelling.trim().toLowerCase())
    .replace(/^((get|post|put|delete)[ -])?\/?(api[-/])?(v1[-/])?/, "")
    .replace(/[-_/ ]/g, ".");
}
