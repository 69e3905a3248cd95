import type { Splice } from "../../lib/project/splice.ts";

/** The one splice that makes `after` of `before`, and spares what they start and end with. */
export function differenceOf(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (tail < shorter - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // Half of a character, such as an emoji, cannot be replaced alone.
  if (/[\uD800-\uDBFF]/.test(before.charAt(start - 1))) start--;
  if (/[\uDC00-\uDFFF]/.test(before.charAt(before.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
