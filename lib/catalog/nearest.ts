import editDistance from "damerau-levenshtein";
import { canonical, idsOf, withoutMethod } from "./spellings.ts";
import type { OperationSummary } from "./types.ts";

const MAX_SUGGESTIONS = 3;
const MAX_EDITS = 3;
/** A wrong family (`channels.postMessage`) is a worse guess than a slip of one key, and better than a slip of two. */
const OTHER_FAMILY = 1.5;

/** The operations that a misspelt name or id most likely means, all equally likely. None if nothing is near. */
export function nearest(operations: OperationSummary[], text: string): string[] {
  const given = simplified(text);
  const method = /^(get|post|put|delete)[ -]/i.exec(text)?.[1]?.toUpperCase();
  const allowed = Math.min(MAX_EDITS, Math.ceil(given.length / 4));

  function distanceTo(spelling: string): number {
    const known = simplified(spelling);
    const edits = Math.abs(known.length - given.length) > allowed ? Infinity : editDistance(given, known).steps;
    return known.slice(known.indexOf(".") + 1) === given.slice(given.indexOf(".") + 1)
      ? Math.min(edits, OTHER_FAMILY)
      : edits;
  }

  const scored = operations.map((operation) => {
    const distance = Math.min(...[withoutMethod(operation.name), ...idsOf(operation)].map(distanceTo));
    const hasOtherMethod = method !== undefined && !operation.routes.some((route) => route.startsWith(method));
    return { name: operation.name, distance, rank: distance + (hasOtherMethod ? 0.25 : 0) };
  });
  const near = scored.filter(({ distance }) => distance <= allowed);
  const best = Math.min(...near.map(({ rank }) => rank));
  return near
    .filter(({ rank }) => rank === best)
    .map(({ name }) => name)
    .slice(0, MAX_SUGGESTIONS);
}

/** Without what is easily got wrong: case, the method, the path's start and the choice of separator. */
function simplified(spelling: string): string {
  return canonical(spelling.trim().toLowerCase())
    .replace(/^((get|post|put|delete)[ -])?\/?(api[-/])?(v1[-/])?/, "")
    .replace(/[-_/ ]/g, ".");
}
