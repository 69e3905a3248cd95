import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { EXPRESSION_KEYS } from "./code.ts";
import { MAX_BYTES } from "./limits.ts";
import { forgottenQuotes, lineEnd, quotingHint } from "./quoting.ts";
import { keyOf, NO_COMMENTS, type Tree } from "./tree.ts";
import { UnreadableProject } from "./unreadable.ts";
import { isRecord } from "./values.ts";

interface Anchor {
  node: ParsedNode;
  value: unknown;
  /** The length of its text, with the aliases in it written out. */
  size: number;
}

export interface Reading {
  value: unknown;
  aliases: { alias: Alias.Parsed; anchor: Anchor }[];
}

const DECIMAL = /^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const JSON_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/;
const PROSE_KEY = /^(?:text|msg|message|prompt|systemPrompt|description|label|title|topic|announcement|content)$/;

/** Turns syntax into plain JSON, and refuses whatever YAML would read as something that its author did not mean. */
export function readTree({ text, root, placeOf }: Tree): Reading {
  const anchors = new Map<string, Anchor>();
  const aliases: Reading["aliases"] = [];
  let expansion = 0;

  function refuse(node: ParsedNode, message: string, tooLarge = false): never {
    throw new UnreadableProject(message, { ...placeOf(node.range[0]), tooLarge });
  }

  function refuseUnquoted(node: ParsedNode, what: string): never {
    refuse(node, quotingHint(text, node.range[0]) ?? `${what} If this is text, put it in quotes.`);
  }

  function read(node: ParsedNode | null, key = ""): unknown {
    if (!node) return null;
    if (isAlias(node)) return readAlias(node);
    if (node.tag && !JSON_TAG.test(node.tag)) refuseUnquoted(node, `\`${node.tag}\` is read as a YAML tag.`);
    if (/[^\w.-]/.test(node.anchor ?? "")) refuseUnquoted(node, `\`&${node.anchor}\` is read as a YAML anchor.`);
    const before = expansion;
    const value = isMap(node)
      ? readMap(node)
      : isSeq(node)
        ? node.items.map((item) => read(item))
        : readScalar(node, key);
    if (node.anchor)
      anchors.set(node.anchor, { node, value, size: node.range[1] - node.range[0] + expansion - before });
    return value;
  }

  function readAlias(alias: Alias.Parsed): unknown {
    const anchor = anchors.get(alias.source) ?? refuseUnquoted(alias, `The alias \`*${alias.source}\` has no anchor.`);
    expansion += anchor.size;
    if (text.length + expansion > MAX_BYTES) {
      refuse(alias, "With each alias written out, the project is larger than the limit of 5 MB.", true);
    }
    aliases.push({ alias, anchor });
    return anchor.value;
  }

  function readMap(map: YAMLMap.Parsed): Record<string, unknown> {
    const members = new Map<string, unknown>();
    let merged: unknown[] = [];
    for (const pair of map.items) {
      const key = keyOf(pair.key) ?? refuseUnquoted(pair.key ?? map, "A mapping or a list is read as a key here.");
      if (/^\/[/*]/.test(text.slice(pair.key.range[0], pair.key.range[1]))) refuse(pair.key, NO_COMMENTS);
      if (members.has(key)) refuse(pair.key, `The key \`${key}\` appears twice in one mapping. Remove one of them.`);
      if (!pair.value)
        refuseUnquoted(pair.key, `\`${key}\` is read as a key without a value, since \`,\` ends a value.`);
      const value = read(pair.value, key);
      if (key === "<<" && isScalar(pair.key) && pair.key.type === "PLAIN") merged = [...merged, value].flat();
      else members.set(key, value);
    }
    for (const base of merged) {
      if (!isRecord(base)) refuse(map, "`<<` takes a mapping, or a list of mappings.");
      for (const [key, value] of Object.entries(base)) if (!members.has(key)) members.set(key, value);
    }
    return Object.fromEntries(members);
  }

  function readScalar(scalar: Scalar.Parsed, key: string): unknown {
    const { type, source, value, range } = scalar;
    if (type !== "PLAIN") return value;
    // After prose, or in place of a value, `#general` is far more likely a room than a comment.
    const isProse = PROSE_KEY.test(key) || (source.includes(" ") && !EXPRESSION_KEYS.has(key));
    const cutOff = source === "" || (isProse && text.startsWith(" #", range[1]));
    const comment = cutOff && /^[ \t]*#[\p{L}\p{N}{].*/u.exec(text.slice(range[1], lineEnd(text, range[1])));
    if (comment) refuse(scalar, forgottenQuotes((source + comment[0]).trim(), "`#` starts a comment"));
    return typeof value === "number" && !isFaithful(source, value) ? source : value;
  }

  return { value: read(root), aliases };
}

/** `007`, `+4930123`, `0x1F` and a 20-digit id would lose something as numbers, so they stay text. */
function isFaithful(source: string, value: number): boolean {
  return DECIMAL.test(source) && (/^-?\d+$/.test(source) ? Number.isSafeInteger(value) : Number.isFinite(value));
}
