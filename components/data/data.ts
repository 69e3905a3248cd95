import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { formsOf, kindsOf, requiredOf, UNKNOWN } from "../../lib/check/types/forms.ts";
import { itemType, membersOf, memberType } from "../../lib/check/types/members.ts";
import { accessor } from "../../lib/project/rename.ts";
import { isRecord, memberOf } from "../../lib/project/values.ts";

/** One thing that code can read. */
export interface Datum {
  name: string;
  expression: string;
  type: Schema;
  /** From the last run. */
  value: unknown;
  mayBeAbsent?: boolean;
}

export interface Row extends Datum {
  depth: number;
  /** Nothing for a row without members. */
  isOpen?: boolean;
}

const LONGEST_PREVIEW = 400;
/** Types can refer to themselves, so a search has limits. */
const MOST_SEARCHED = 20_000;
const MOST_FOUND = 50;
const LONGEST_SEARCHED = 120;
const MOST_MEMBERS = 200;

export function previewOf(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > LONGEST_PREVIEW ? `${text.slice(0, LONGEST_PREVIEW)}…` : text;
}

/** The names of a scope, with each step's result in the place of `steps`. `values` has the same names. */
export function rootsOf(scope: Schema, values: unknown): Datum[] {
  return membersOf(scope).flatMap((name) => {
    const root = { name, expression: name, type: memberType(scope, name) ?? UNKNOWN, value: memberOf(values, name) };
    if (name === "steps")
      return membersOf(root.type).map((id) => ({ ...memberAt(memberAt(root, id), "result"), name: id }));
    return name === "params" && membersOf(root.type).length === 0 ? [] : root;
  });
}

export function isList({ type, value }: Datum): boolean {
  return Array.isArray(value) || kindsOf(type)?.has("array") === true;
}

function memberAt(owner: Datum, name: string): Datum {
  const access = accessor(name);
  // Responses seldom say what they require, so there `?.` would hide real mistakes.
  const isExact = /^(?:event|params)\b/.test(owner.expression);
  return {
    name,
    expression: owner.expression + (owner.mayBeAbsent ? `?.${access.replace(/^\./, "")}` : access),
    type: memberType(owner.type, name) ?? UNKNOWN,
    value: memberOf(owner.value, name),
    mayBeAbsent: isExact && formsOf(owner.type).some((form) => form.properties && !requiredOf(form).includes(name)),
  };
}

/** What the last run had comes first, also where the type knows nothing of it. */
function childrenOf(datum: Datum): Datum[] {
  if (isList(datum))
    return [{ ...memberAt(datum, "0"), name: "first item", type: itemType(datum.type) }, memberAt(datum, "length")];
  const seen = isRecord(datum.value) && datum.expression !== "env" ? Object.keys(datum.value) : [];
  return [...new Set([...seen, ...membersOf(datum.type)])].slice(0, MOST_MEMBERS).map((name) => memberAt(datum, name));
}

export function rowsOf(data: Datum[], isOpen: (datum: Datum) => boolean, depth = 0): Row[] {
  return data.flatMap((datum) => {
    const children = childrenOf(datum);
    const row = { ...datum, depth, isOpen: children.length > 0 ? isOpen(datum) : undefined };
    return row.isOpen ? [row, ...rowsOf(children, isOpen, depth + 1)] : row;
  });
}

/** The data whose expression has each word of the query, and whose own name has one. The shallowest come first. */
export function search(roots: Datum[], query: string): Row[] {
  const words = query
    .toLowerCase()
    .split(/[\s.]+/)
    .filter(Boolean);
  const found: Row[] = [];
  const queue = [...roots];
  for (const datum of queue) {
    const [expression, name] = [datum.expression.toLowerCase(), datum.name.toLowerCase()];
    if (words.every((word) => expression.includes(word)) && words.some((word) => name.includes(word)))
      found.push({ ...datum, name: datum.expression.replace(/^steps\./, ""), depth: 0 });
    if (found.length === MOST_FOUND) break;
    if (queue.length < MOST_SEARCHED && expression.length < LONGEST_SEARCHED) queue.push(...childrenOf(datum));
  }
  return found;
}
