const LONGEST_QUOTE = 80;
const LONGEST_LIST = 12;

/** A name or value as messages show it. */
export function quote(value: unknown): string {
  const text = typeof value === "string" && value ? value : String(JSON.stringify(value));
  return `\`${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** "`a`, `b` or `c`". It reads only as many names as it shows. */
export function listed(names: Iterable<unknown>, conjunction = "and"): string {
  const shown: string[] = [];
  for (const name of names) {
    if (shown.length === LONGEST_LIST) return `${shown.join(", ")} and more`;
    shown.push(quote(name));
  }
  const last = shown.pop() ?? "none";
  return shown.length ? `${shown.join(", ")} ${conjunction} ${last}` : last;
}

/** A cycle: "`a` → `b` → `a`". */
export function chain(names: string[]): string {
  const shown = names.slice(0, LONGEST_LIST).map(quote);
  return [...shown, ...(names.length > shown.length ? ["…"] : []), shown[0]].join(" → ");
}

/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_QUOTE) return undefined;
  const typed = folded(word);
  let best: string | undefined;
  let limit = Math.min(3, Math.max(1, Math.floor(typed.length / 3))) + 1;
  for (const candidate of candidates) {
    const known = folded(candidate);
    const isPart = Math.min(typed.length, known.length) >= 4 && (known.startsWith(typed) || typed.startsWith(known));
    const edits = Math.abs(typed.length - known.length) < limit ? distance(typed, known) : limit;
    // A shortened or lengthened name, such as `then` for `thenStep`, ranks behind a single slip.
    const score = isPart ? Math.min(edits, 1.5) : edits;
    if (score < limit && score < typed.length) [best, limit] = [candidate, score];
  }
  return best;
}

/**
 * `word` can only be a slip of the fingers for `meant`: they differ in case or by one stroke, and no other candidate is
 * as near. Short names and numbers differ by a stroke on purpose, as `s1` and `s2` do.
 */
export function isSlip(word: string, meant: string, candidates: string[]): boolean {
  const typed = folded(word);
  const strokes = typed === folded(meant) ? 0 : 1;
  const isNear = (name: string): boolean =>
    Math.abs(folded(name).length - typed.length) <= strokes && distance(typed, folded(name)) <= strokes;
  const [digits, theirs] = [word, meant].map((name) => name.replace(/\D/g, ""));
  if (digits !== theirs || (strokes > 0 && meant.length < 4)) return false;
  return isNear(meant) && !candidates.some((name) => name !== meant && isNear(name));
}

/** A fix for an unknown name: the nearest known one, or else what there is. */
export function suggestion(word: string, candidates: string[], plural: string): string | undefined {
  const near = nearest(word, candidates);
  if (near !== undefined) return `Did you mean ${quote(near)}?`;
  return candidates.length ? `The ${plural} are ${listed(candidates)}.` : undefined;
}

function folded(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, "");
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function distance(one: string, other: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let i = 0; i < one.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < other.length; j++) {
      const swap = one[i] === other[j - 1] && one[i - 1] === other[j] ? older[j - 1] : undefined;
      const replace = (previous[j] ?? 0) - (one[i] === other[j] ? 1 : 0);
      row.push(1 + Math.min(row[j] ?? 0, previous[j + 1] ?? 0, replace, swap ?? Infinity));
    }
    [older, previous] = [previous, row];
  }
  return previous[other.length] ?? 0;
}
