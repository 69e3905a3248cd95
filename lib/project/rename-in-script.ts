import type { AnyNode, AssignmentProperty, Identifier, MemberExpression, Pattern } from "acorn";
import { ancestor } from "acorn-walk";
import { freeReferences } from "../expression/free-names.ts";
import { fixedKey, type Script } from "../expression/script.ts";
import { applySplices, type Splice } from "./splice.ts";

/** The key `from` of what code reads as `within`, such as `["params"]`. With an empty `within`, it is a variable. */
export interface Renaming {
  within: string[];
  from: string;
  to: string;
}

/** A node, and then its parents from the nearest out. */
type Lineage = AnyNode[];

/** What can stand between an object and its `.` or `[`. */
const GAP = /^(?:\s|\)|\/\*[\s\S]*?\*\/|\/\/.*)*/;

/** How JavaScript reads a key: `.name`, `[0]` or `["other-name"]`. */
export function accessor(key: string): string {
  if (/^(?:0|[1-9]\d{0,8})$/.test(key)) return `[${key}]`;
  return /^[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

/** Follows the object through members, patterns and the script's own variables. Strings and comments stay. */
export function renameInScript(script: Script, { within, from, to }: Renaming): string {
  const { reads, bindings } = namesIn(script);
  const free = freeReferences(script);
  const freeStarts = new Set(free.map(({ start }) => start));
  const splices: Splice[] = [];
  const bareKey = accessor(to).replace(/^\./, "");

  function renameMember({ object, end, optional }: MemberExpression): void {
    const start = object.end + (GAP.exec(script.source.slice(object.end))?.[0].length ?? 0);
    splices.push({ start, end, text: optional ? `?.${bareKey}` : accessor(to) });
  }

  function renameText(node: AnyNode | undefined): void {
    if (node && fixedKey(node, true) === from) splices.push({ ...node, text: JSON.stringify(to) });
  }

  /** The node's value is what the first `depth` keys of `within` lead to. */
  function follow([node, ...parents]: Lineage, depth: number): void {
    const [parent, grandparent] = parents;
    const isOwner = depth === within.length;
    if (parent?.type === "ChainExpression" || parent?.type === "LogicalExpression") follow(parents, depth);
    else if (parent?.type === "VariableDeclarator") bind(parent.id, depth);
    else if (parent?.type === "AssignmentExpression" || parent?.type === "AssignmentPattern") bind(parent.left, depth);
    else if (parent?.type === "MemberExpression" && parent.object === node) {
      const key = fixedKey(parent.property, parent.computed);
      if (!isOwner && key === within[depth]) follow(parents, depth + 1);
      else if (isOwner && key === from) renameMember(parent);
      else if (isOwner && key === "hasOwnProperty" && grandparent?.type === "CallExpression")
        renameText(grandparent.arguments[0]);
    } else if (isOwner && parent?.type === "BinaryExpression" && parent.operator === "in") renameText(parent.left);
    else if (isOwner && parent?.type === "CallExpression" && textOf(parent.callee) === "Object.hasOwn")
      renameText(parent.arguments[1]);
  }

  function bind(pattern: Pattern, depth: number): void {
    if (pattern.type === "AssignmentPattern") bind(pattern.left, depth);
    if (pattern.type === "Identifier") followVariable(pattern, depth);
    if (pattern.type !== "ObjectPattern") return;
    for (const property of pattern.properties) {
      if (property.type === "RestElement") bind(property.argument, depth);
      else bindProperty(property, depth);
    }
  }

  function bindProperty({ key, computed, value, start }: AssignmentProperty, depth: number): void {
    const name = fixedKey(key, computed);
    if (depth < within.length && name === within[depth]) bind(value, depth + 1);
    if (depth === within.length && name === from) splices.push({ start, end: value.start, text: `${bareKey}: ` });
  }

  /** A name that is bound once holds that value wherever it is read. Each is followed once, which ends any cycle. */
  function followVariable({ name }: Identifier, depth: number): void {
    if (bindings.get(name) !== 1) return;
    bindings.delete(name);
    for (const read of reads.get(name) ?? []) if (!freeStarts.has(read[0]?.start ?? -1)) follow(read, depth);
  }

  function textOf({ start, end }: AnyNode): string {
    return script.source.slice(start, end);
  }

  for (const read of reads.get(within[0] ?? from) ?? []) {
    const [node, parent] = read;
    if (!node || !freeStarts.has(node.start)) continue;
    if (within.length > 0) follow(read, 1);
    else if (bindings.has(to) || reads.has(to))
      throw new Error(`The code that reads \`${from}\` already has a \`${to}\`.`);
    else splices.push({ ...node, text: parent?.type === "Property" && parent.shorthand ? `${from}: ${to}` : to });
  }
  // `(params || params).a` reaches one member twice.
  return applySplices(script.source, [...new Map(splices.map((splice) => [splice.start, splice])).values()]);
}

/** By name: each place that reads it, and how many declare or assign it. */
function namesIn({ ast }: Script): { reads: Map<string, Lineage[]>; bindings: Map<string, number> } {
  const reads = new Map<string, Lineage[]>();
  const bindings = new Map<string, number>();
  ancestor(ast, {
    Identifier({ name }, _, ancestors) {
      const places = reads.get(name) ?? [];
      places.push(ancestors.toReversed());
      reads.set(name, places);
    },
    Pattern(node) {
      if (node.type === "Identifier") bindings.set(node.name, (bindings.get(node.name) ?? 0) + 1);
    },
  });
  return { reads, bindings };
}
