import type { Node } from "acorn";
import { simple } from "acorn-walk";
import { freeReferences } from "../expression/free-names.ts";
import { fixedKey, type Reference, type Script } from "../expression/script.ts";
import type { Code } from "./code.ts";
import { applySplices, type Splice } from "./splice.ts";
import { withValue } from "./values.ts";

/** How JavaScript reads a key: `.name`, `[0]` or `["other-name"]`. */
export function accessor(key: string): string {
  if (/^(?:0|[1-9]\d{0,8})$/.test(key)) return `[${key}]`;
  return /^[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

/** A copy of a step or workflow in whose `code` each `<root>.<from>` reads `<root>.<to>`. Strings and comments stay. */
export function renameInCode(owner: unknown, code: Code[], from: string, to: string, root = "steps"): unknown {
  const isOld = (reference: Reference): boolean => reference.root === root && reference.path[0] === from;
  return code
    .filter(({ references }) => references.some(isOld))
    .reduce((renamed, { path, parts, isTemplate }) => {
      const print = (script: Script): string => renameInScript(script, freeReferences(script).filter(isOld), root, to);
      const texts = parts.map((part) =>
        typeof part === "string" ? part : isTemplate ? `{{${print(part)}}}` : print(part),
      );
      return withValue(renamed, path, texts.join(""));
    }, owner);
}

function renameInScript(script: Script, reads: Reference[], root: string, to: string): string {
  const starts = new Set(reads.map(({ start }) => start));
  const splices: Splice[] = [];
  const replace = ({ start, end }: Node, text: string): number => splices.push({ start, end, text });
  simple(script.ast, {
    VariableDeclarator({ id, init }) {
      if (id.type !== "ObjectPattern" || init?.type !== "Identifier") return;
      const from = reads.find(({ start }) => start === init.start)?.path[0];
      const key = accessor(to).replace(/^\./, "");
      for (const property of id.properties) {
        if (from === undefined || property.type !== "Property" || fixedKey(property.key, property.computed) !== from)
          continue;
        replace({ ...property, end: property.value.start }, `${key}: `);
      }
    },
    MemberExpression(member) {
      if (member.object.type !== "Identifier" || !starts.has(member.object.start)) return;
      const access = accessor(to);
      replace(member, member.optional ? `${root}?.${access.replace(/^\./, "")}` : `${root}${access}`);
    },
  });
  return applySplices(script.source, splices);
}
