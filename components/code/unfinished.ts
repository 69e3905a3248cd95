import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { parseExpressionAt } from "acorn";
import { UNKNOWN } from "../../lib/check/types/forms.ts";
import { typeOfCode } from "../../lib/check/types/infer.ts";
import { follow, itemType, memberType } from "../../lib/check/types/members.ts";
import { SYNTAX } from "../../lib/expression/script.ts";
import { codeAt, soleScript } from "../../lib/project/code.ts";

// Code that is being typed does not parse. These find the pieces of it that do, and have the checker type them.

export const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;

const DECLARATION = String.raw`\b(?:const|let)\s+(?<target>${NAME}|\{[^{}]*\})\s*(?<how>=|\bof\b)`;
const CALLBACK = String.raw`\??\.(?:map|flatMap|filter|find\w*|some|every|forEach|sort|toSorted)\((?=\s*\(?\s*(?<item>${NAME})[^()]*\)?\s*=>)`;
const BINDING = new RegExp(`${DECLARATION}|${CALLBACK}`, "gu");
const UNPACKED = new RegExp(String.raw`[{,]\s*(${NAME})(?:\s*:\s*(${NAME}))?`, "gu");

const depthOf = (character = ""): number => (/[([{]/.test(character) ? 1 : /[)\]}]/.test(character) ? -1 : 0);

/** The chain of names, members and calls that ends `code`. */
export function chainAtEnd(text: string): string {
  const code = text.trimEnd();
  let start = code.length;
  for (let depth = 0; start > 0; start--) {
    const character = code.charAt(start - 1);
    const isInside = depth < 0;
    depth += depthOf(character);
    const continues = /[\p{L}\p{M}\p{N}_$.]/u.test(character) || /^(?:\?|\s+\??)\./.test(code.slice(start - 1));
    if (depth > 0 || (!isInside && depth === 0 && !continues)) break;
  }
  return code
    .slice(start)
    .replace(/^\.\.\./, "")
    .trim();
}

/** A computed key is taken for an index. */
export function typeOfText(text: string, names: Map<string, Schema>): Schema {
  const [code] = codeAt({ expression: text.replace(/(?<=[\w$\])])\[[^[\]"'`]*\]/g, "[0]") }, ["expression"]);
  const path = code && soleScript(code)?.path;
  if (path) return follow(names.get(path.root) ?? UNKNOWN, path.path).type;
  return code ? typeOfCode(code, names) : UNKNOWN;
}

/** `outer`, and the code's own variables that are still in scope at its end. */
export function namesAtEnd(code: string, outer: Map<string, Schema>): Map<string, Schema> {
  const names = new Map(outer);
  for (const { 0: found, index, groups: { target = "", how, item } = {} } of code.matchAll(BINDING)) {
    const end = index + found.length;
    // A loop's variable outlives the parenthesis around it.
    if (!staysOpen(code.slice(end), how === "of" ? 1 : 0)) continue;
    const source = typeOfText(item ? chainAtEnd(code.slice(0, index)) : expressionAt(code, end), names);
    const type = how === "=" ? source : itemType(source);
    if (item || !target.startsWith("{")) names.set(item ?? target, type);
    for (const [, key = "", name = key] of target.matchAll(UNPACKED)) names.set(name, memberType(type, key) ?? UNKNOWN);
  }
  return names;
}

function staysOpen(code: string, spare: number): boolean {
  let depth = spare;
  return [...code].every((character) => {
    depth += depthOf(character);
    return depth >= 0;
  });
}

function expressionAt(code: string, start: number): string {
  try {
    return code.slice(start, parseExpressionAt(code, start, SYNTAX).end);
  } catch {
    return "";
  }
}
