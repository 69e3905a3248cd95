/** Values that YAML misreads without quotes, each with the reason. A pattern's group is the value. */
const NEEDS_QUOTES: [RegExp, string][] = [
  [/(?:: +|- +|[[,] *)(\{\{[^"]*?\}\}[^,\]]*?)(?: *[,\]]| +\}|$)/, "`{` starts a mapping"],
  [/[[{,] *(?:\w+: +)?([^\s"',:[{][^"',:[{]*\{\{[^"]*?\}\}[^,\]]*?)(?: *[,\]]| +\}|$)/, "`{` starts a mapping"],
  [/(?:: +|- +|[[,] *)(@[^,\]]*?)(?: *[,\]]| +\}|$)/, "no value may start with `@`"],
  [/[[{].*?(#\w[^\s,\]}]*)/, "`#` starts a comment"],
  [/: +([`*!%].*)/, "its first character has a meaning of its own"],
  [/^[ -]*\w+: +([^\s"'[{|>#].*:(?: .*|$))/, "`: ` starts a mapping"],
  [/^[ -]*\w+: +((?:"[^"]*"|'[^']*'|\[[^\]]*\]) *[^\s#,].*)/, "it ends at its first closing quote or bracket"],
];

/** The patterns backtrack, and a longer line was not typed by hand. */
const LONGEST_LINE = 500;

export function forgottenQuotes(value: string, reason: string): string {
  return `\`${value}\` needs quotes, since in YAML ${reason}. Write ${JSON.stringify(value)}.`;
}

/** Explains a fault at `offset`, if its line holds a value that lacks its quotes. */
export function quotingHint(text: string, offset: number): string | undefined {
  const line = text.slice(lineStart(text, offset), lineEnd(text, offset)).trimEnd();
  if (line.length > LONGEST_LINE) return undefined;
  const quoted = [...line.matchAll(/"(?:[^"\\]|\\.)*"|'[^']*'/g)];
  for (const [pattern, reason] of NEEDS_QUOTES) {
    const value = pattern.exec(line)?.[1];
    if (value === undefined) continue;
    const start = line.indexOf(value);
    if (!quoted.some((text) => text.index < start && start < text.index + text[0].length)) {
      return forgottenQuotes(value, reason);
    }
  }
  return undefined;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line's `\n`. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
