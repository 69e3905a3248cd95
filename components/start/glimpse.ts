/** Near enough for a label: the first page has no YAML parser, and the text need not even be readable. */
export function glimpse(text: string): { name: string; about?: string } {
  const name = /^name: *["']?([^"'#\n]+)/m.exec(text)?.[1] ?? "Unnamed";
  return { name, about: /^ {0,4}description: *(?:[>|]\S*\s+)?["']?([^"'\s].*?)["']?$/m.exec(text)?.[1] };
}
