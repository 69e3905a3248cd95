import { isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { readPlainJson } from "./json.ts";
import { normalize } from "./parse.ts";
import { lineEnd, lineStart } from "./quoting.ts";
import { readTree } from "./read-tree.ts";
import { applySplices, type Splice } from "./splice.ts";
import { keyOf, parseTree } from "./tree.ts";
import { isRecord, memberOf } from "./values.ts";
import { blockPair, blockYaml, flowYaml } from "./yaml-text.ts";

/** A pair of a mapping or an item of a list, from its key or dash to the end of its value. */
interface Entry {
  start: number;
  end: number;
}

type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** Changes a project's value, and rewrites only the text of what changed. `change` must not mutate its argument. */
export function patch(input: string, change: (project: unknown) => unknown): string {
  const text = normalize(input);
  const json = readPlainJson(text);
  if (json) return `${blockYaml(change(json))}\n`;
  const tree = parseTree(text);
  const { value: before, aliases } = readTree(tree);
  const after = change(before);
  const splices = patchNode(text, tree.root, before, after);
  if (!splices) return `${blockYaml(after)}\n`;

  // An alias would follow its anchor's change, so it gets a copy of the old value first.
  const isTouched = ({ range }: ParsedNode): boolean =>
    splices.some(({ start, end }) => end >= range[0] && start <= lineEnd(text, range[1]) + 1);
  const copies = aliases
    .filter(({ anchor }) => isTouched(anchor.node))
    .map(({ alias: { range }, anchor }) => ({ start: range[0], end: range[1], text: flowYaml(anchor.value) }));
  return copies.length ? patch(applySplices(text, copies), change) : applySplices(text, splices);
}

/** The splices inside a node, or `undefined` if its parent has to write it anew. */
function patchNode(text: string, node: ParsedNode | null, before: unknown, after: unknown): Splice[] | undefined {
  if (isSame(before, after)) return [];
  if (isMap(node) && isRecord(before) && isRecord(after)) return patchMap(text, node, before, after);
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) return patchList(text, node, before, after);
  return undefined;
}

function patchMap(text: string, map: YAMLMap.Parsed, before: object, after: object): Splice[] | undefined {
  const written = new Set(map.items.map((pair) => keyOf(pair.key)));
  const isGone = (key: string): boolean => Object.hasOwn(before, key) && memberOf(after, key) === undefined;
  if (written.has("<<") && Object.keys(before).some(isGone)) return undefined;

  const added = Object.entries(after).filter(
    ([key, value]) => !written.has(key) && !isSame(memberOf(before, key), value),
  );
  const indent = indentAt(text, map.range[0]);
  const print = (key: string, value: unknown): string =>
    map.flow ? `${flowYaml(key)}: ${flowYaml(value)}` : blockPair(key, value, indent);
  const entries = map.items.map(({ key, value }) => ({ start: key.range[0], end: endOf(text, value ?? key) }));
  const changes = map.items.map((pair, index) => {
    const key = keyOf(pair.key) ?? "";
    const [old, value] = [memberOf(before, key), memberOf(after, key)];
    if (!isGone(key)) {
      return patchNode(text, pair.value, old, value) ?? replace(text, entries[index], pair.value, print(key, value));
    }
    const renamed = isSame(added[0]?.[1], old) ? added.shift() : undefined;
    return renamed && [{ start: pair.key.range[0], end: pair.key.range[1], text: flowYaml(renamed[0]) }];
  });
  return rearrange(
    text,
    map,
    entries,
    changes,
    added.map(([key, value]) => print(key, value)),
  );
}

function patchList(text: string, list: YAMLSeq.Parsed, before: unknown[], after: unknown[]): Splice[] | undefined {
  const indent = indentAt(text, list.range[0]);
  const print = (item: unknown): string => (list.flow ? flowYaml(item) : `- ${blockYaml(item, `${indent}  `)}`);
  const entries = list.items.map((item) => ({
    start: list.flow ? item.range[0] : text.lastIndexOf(`\n${indent}-`, item.range[0]) + 1 + indent.length,
    end: endOf(text, item),
  }));
  // The first dash may share its line with that of an outer list.
  if (entries[0] && !list.flow) entries[0].start = list.range[0];

  let next = 0;
  const changes = list.items.map((item, index) => {
    const [old, value] = [before[index], after[next]];
    const isKept = isSame(old, value) || (isRecord(old) && old.id !== undefined && old.id === memberOf(value, "id"));
    if (!isKept && before.length - index > after.length - next) return undefined;
    next++;
    return patchNode(text, item, old, value) ?? replace(text, entries[index], item, print(value));
  });
  return rearrange(text, list, entries, changes, after.slice(next).map(print));
}

/** Joins the changes within entries, removes each entry that has none, and appends the `added` ones. */
function rearrange(
  text: string,
  { flow, range }: Collection,
  entries: Entry[],
  changes: (Splice[] | undefined)[],
  added: string[],
): Splice[] | undefined {
  const [first, last] = [changes.findIndex(Boolean), changes.findLastIndex(Boolean)];
  if (first < 0) return undefined;
  const splices = entries.flatMap(({ start, end }, index) => {
    const change = changes[index];
    if (change) return change;
    if (flow && index > last) return { start: entries[index - 1]?.end ?? start, end, text: "" };
    const sharesLine = flow || (index < first && text.slice(lineStart(text, range[0]), range[0]).trim() !== "");
    if (sharesLine) return { start, end: entries[index + 1]?.start ?? end, text: "" };
    return { start: lineStart(text, start), end: lineEnd(text, end) + 1, text: "" };
  });
  const end = entries.at(-1)?.end ?? range[1];
  const at = flow ? end : lineEnd(text, end) + 1;
  const lines = added.map((entry) => (flow ? `, ${entry}` : `${indentAt(text, range[0])}${entry}\n`));
  return added.length ? [...splices, { start: at, end: at, text: lines.join("") }] : splices;
}

/** Writes an entry anew. The comment on its first line stays on that line. */
function replace(text: string, entry: Entry | undefined, node: ParsedNode | null, printed: string): Splice[] {
  if (!entry) return [];
  const isBlockText = isScalar(node) && node.type?.startsWith("BLOCK");
  const header = isBlockText ? (/ +#.*/.exec(text.slice(node.range[0], lineEnd(text, node.range[0])))?.[0] ?? "") : "";
  const spansLines = printed.includes("\n");
  const end = spansLines ? lineEnd(text, entry.end) : entry.end;
  const comment = header + text.slice(entry.end, end).trimEnd();
  return [{ start: entry.start, end, text: printed.replace(/\n|$/, (lineBreak) => comment + lineBreak) }];
}

/** Where a node's own text ends, before the comments and blank lines that its range may take in. */
function endOf(text: string, node: ParsedNode): number {
  const last = isMap(node) && !node.flow ? node.items.at(-1)?.value : isSeq(node) && !node.flow && node.items.at(-1);
  if (last) return endOf(text, last);
  let end = node.range[1];
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function indentAt(text: string, offset: number): string {
  return " ".repeat(offset - lineStart(text, offset));
}

function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
