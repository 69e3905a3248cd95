import { MAX_DEPTH } from "./limits.ts";

/** A string (a key, if a colon follows), a bracket, or a number that may not survive as one. */
const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]|(?<![.\d])\d{16}|\d[eE]\+?\d{3}/g;

/**
 * The value of a JSON object in which nothing needs explaining, many times faster than the YAML parser gives it.
 * JSON is also YAML, so that parser takes all other text, and knows where its faults are.
 */
export function readPlainJson(text: string): unknown {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isPlain(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isPlain(text: string): boolean {
  const open: Set<string>[] = [];
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (string && colon) {
      const key: string = string.includes("\\") ? JSON.parse(string) : string.slice(1, -1);
      if (open.at(-1)?.has(key)) return false;
      open.at(-1)?.add(key);
    } else if (token === "{" || token === "[") {
      if (open.push(new Set()) > MAX_DEPTH) return false;
    } else if (token === "}" || token === "]") open.pop();
    else if (!string) return false;
  }
  return true;
}
