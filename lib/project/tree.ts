import { Composer, isMap, isScalar, isSeq, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { lineEnd, lineStart, quotingHint } from "./quoting.ts";
import { tokensOf } from "./tokens.ts";
import { type Place, UnreadableProject } from "./unreadable.ts";
import { pathOf } from "./values.ts";

/** The syntax of a project's text. Each node knows its range in that text. */
export interface Tree {
  text: string;
  root: ParsedNode | null;
  placeOf(offset: number): Place;
}

export const NO_COMMENTS = "JSON has no comments, and those of YAML start with `#`. Remove this one.";

/** What pasting leaves on a line, and the parser's own messages do not name. */
const STRAYS: [RegExp, string][] = [
  [/^```/, "This line is a Markdown code fence. Remove it, and the one at the end."],
  [/^\s*\/[/*]/, NO_COMMENTS],
  [/^[ -]*(?:\w+:)?\u00a0/, "This line has a no-break space, as text from a web page often does. Type a plain space."],
];

export function parseTree(text: string): Tree {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  // The library's own search for repeated keys is quadratic; `readTree` finds them instead.
  const composer = new Composer({ schema: "core", uniqueKeys: false });
  const [first, ...others] = composer.compose(tokensOf(text, new Parser(lines.addNewLine), placeOf));
  const error = first?.errors[0];
  if (error) throw explained(error, text, placeOf);
  const second = others.find(({ contents }) => !isScalar(contents) || contents.source);
  if (second) {
    const message = "A project is one YAML document, and a second one starts here. Remove the `---`.";
    throw new UnreadableProject(message, placeOf(second.range[0]));
  }
  return { text, root: first?.contents ?? null, placeOf };
}

function explained({ code, message, pos: [offset] }: YAMLError, text: string, placeOf: Tree["placeOf"]): Error {
  if (code === "TAB_AS_INDENT") {
    return new UnreadableProject("YAML does not allow tabs as indentation. Indent with spaces.", placeOf(offset));
  }
  const line = text.slice(lineStart(text, offset), lineEnd(text, offset));
  const stray = STRAYS.find(([pattern]) => pattern.test(line));
  if (stray) return new UnreadableProject(stray[1], placeOf(offset));
  // When a `#` has hidden a closing bracket, the parser notices only on the next line.
  const suspects = /flow/i.test(message) ? [text.slice(0, offset).trimEnd().length, offset] : [offset];
  for (const suspect of suspects) {
    const hint = quotingHint(text, suspect);
    if (hint) return new UnreadableProject(hint, placeOf(suspect));
  }
  const cause =
    code === "MULTILINE_IMPLICIT_KEY" ? "This line should be `key: value`, with a space after the colon" : message;
  return new UnreadableProject(
    `This is not valid ${/^\s*\{/.test(text) ? "JSON" : "YAML"}: ${cause}.`,
    placeOf(offset),
  );
}

/** A key as it was written, so that `007:` is not `7:`. */
export function keyOf(node: ParsedNode | null): string | undefined {
  return isScalar(node) ? node.source : undefined;
}

/** Finds the key or list item that a JSON Pointer names, or else the nearest one above it. */
export function locator({ root, placeOf }: Tree): (pointer: string) => Place {
  const indexes = new Map<ParsedNode, Map<string | undefined, Member>>();
  const membersOf = (node: ParsedNode): Map<string | undefined, Member> => {
    const members = indexes.get(node) ?? new Map(entriesOf(node));
    indexes.set(node, members);
    return members;
  };
  return (pointer) => {
    let found: Member = { offset: root?.range[0] ?? 0, node: root };
    for (const key of pathOf(pointer)) {
      const member = found.node && membersOf(found.node).get(key);
      if (!member) break;
      found = member;
    }
    return placeOf(found.offset);
  };
}

interface Member {
  offset: number;
  node: ParsedNode | null;
}

function entriesOf(node: ParsedNode): [string | undefined, Member][] {
  if (isSeq(node)) return node.items.map((item, index) => [String(index), { offset: item.range[0], node: item }]);
  if (isMap(node)) return node.items.map(({ key, value }) => [keyOf(key), { offset: key.range[0], node: value }]);
  return [];
}
