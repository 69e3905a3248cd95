/** Puts `text` in the place of the characters from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** The splices must not overlap. Those that start at one place apply in their given order. */
export function applySplices(text: string, splices: Splice[]): string {
  let result = "";
  let done = 0;
  for (const splice of splices.toSorted((one, other) => one.start - other.start)) {
    result += text.slice(done, splice.start) + splice.text;
    done = splice.end;
  }
  return result + text.slice(done);
}
