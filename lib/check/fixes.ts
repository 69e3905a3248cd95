// Fixes that come with their edit. One is `sure` only when nothing else can have been meant.
import { type Code, scriptsIn } from "../project/code.ts";
import type { Edit } from "../project/problem.ts";
import { accessor } from "../project/rename.ts";
import { applySplices } from "../project/splice.ts";

/** A sentence, with or without the edit that does what it says. */
export type Fix = string | { text: string; edit: Edit };

export function setting(text: string, value: unknown, sure = true): Fix {
  return { text, edit: { op: "set", value, sure } };
}

export function removing(text: string, sure = true): Fix {
  return { text, edit: { op: "remove", sure } };
}

/** Makes code read `to` wherever it reads `from`, a name and its keys. */
export function rereading(text: string, code: Code, from: string[], to: string, sure = true): Fix {
  const spelled = ([root = "", ...keys]: string[]): string => root + keys.map(accessor).join("");
  const old = spelled(from);
  const rewritten = new Map(
    scriptsIn(code.parts).map((script) => {
      const splices = script.references
        .filter((reference) => code.references.includes(reference))
        .filter(({ root, path }) => spelled([root, ...path].slice(0, from.length)) === old)
        // As the key of `{ name }` too, a bare name cannot simply be replaced.
        .filter(({ start, end }) => script.source.startsWith(old, start) && !isShorthand(script.source, start, end))
        .map(({ start }) => ({ start, end: start + old.length, text: to }));
      return [script, applySplices(script.source, splices)];
    }),
  );
  const value = code.parts
    .map((part) =>
      typeof part === "string" ? part : code.isTemplate ? `{{${rewritten.get(part)}}}` : rewritten.get(part),
    )
    .join("");
  return value === code.text ? text : setting(text, value, sure);
}

function isShorthand(source: string, start: number, end: number): boolean {
  const isName = /^[^.[]+$/.test(source.slice(start, end));
  return isName && /[{,]$/.test(source.slice(0, start).trimEnd()) && /^[,}]/.test(source.slice(end).trimStart());
}
