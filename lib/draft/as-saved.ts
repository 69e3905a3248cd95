const LINE = /([^\r\n]*)(\r\n?|\n|$)/g;

/** Gives an edited text the byte order mark and the line ends of the text as it was saved, which parsing took away. */
export function asSaved(edited: string, saved: string): string {
  const mark = saved.startsWith("\uFEFF") ? "\uFEFF" : "";
  const ends = new Map<string, string[]>();
  for (const [, line = "", end] of [...saved.slice(mark.length).matchAll(LINE)].reverse()) {
    if (end) ends.get(line)?.push(end) ?? ends.set(line, [end]);
  }
  const usual = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  const text = edited.replace(/([^\n]*)\n/gy, (_, line: string) => line + (ends.get(line)?.pop() ?? usual));
  // A last line that had no end keeps none. A new one might be part of a block of text, to which its end belongs.
  const lastLine = saved.slice(Math.max(saved.lastIndexOf("\n"), saved.lastIndexOf("\r")) + 1);
  return mark + (lastLine && edited.endsWith(`\n${lastLine}\n`) ? text.replace(/\r?\n$|\r$/, "") : text);
}
