import { readPlainJson } from "./json.ts";
import { limitPassed, MAX_BYTES, TOO_LARGE } from "./limits.ts";
import { readTree } from "./read-tree.ts";
import { locator, parseTree, type Tree } from "./tree.ts";
import { type Place, UnreadableProject } from "./unreadable.ts";

export { UnreadableProject };

export interface Source {
  /** Plain JSON, not yet checked. */
  value: unknown;
  /** With LF line ends, a final one too, and no byte order mark. */
  text: string;
  /** Where the key or list item at a JSON Pointer starts; for one that is missing, the nearest one above it. */
  locate(pointer: string): Place;
}

/** Reads YAML or JSON. Throws `UnreadableProject`. */
export function parseProject(input: string): Source {
  if (input.length > MAX_BYTES || new TextEncoder().encode(input).length > MAX_BYTES) {
    throw new UnreadableProject(TOO_LARGE, { tooLarge: true });
  }
  const text = normalize(input);
  const json = readPlainJson(text);
  const source = json ? lazySource(json, text) : yamlSource(text);
  const limit = limitPassed(source.value);
  if (limit) throw new UnreadableProject(`${limit.message} ${limit.fix}`, { tooLarge: true });
  return source;
}

export function normalize(input: string): string {
  const text = input.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return text.endsWith("\n") ? text : `${text}\n`;
}

function yamlSource(text: string): Source {
  const tree = parseTree(text);
  const { value } = readTree(tree);
  if (value === null) throw new UnreadableProject("The project is empty. It needs `format`, `name` and `workflows`.");
  return lazySource(value, text, tree);
}

/** Builds no syntax tree until a problem has to be located. */
export function lazySource(value: unknown, text: string, tree?: Tree): Source {
  let locate: Source["locate"] | undefined;
  return {
    value,
    text,
    locate(pointer) {
      locate ??= locator(tree ?? parseTree(text));
      return locate(pointer);
    },
  };
}
