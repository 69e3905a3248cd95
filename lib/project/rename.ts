import type { Node } from "acorn";
import { simple } from "acorn-walk";
import { freeReferences } from "../expression/free-names.ts";
import type { Script } from "../expression/script.ts";
import { type Code, stepRead } from "./code.ts";
import { applySplices, type Splice } from "./splice.ts";
import { withValue } from "./values.ts";

/** How JavaScript reads a key: `.name` or `["other-name"]`. */
export function accessor(key: string): string {
  return /^[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

/** A copy of a step or workflow in whose `code` each `steps.<from>` reads `steps.<to>`. Strings and comments stay. */
export function renameInCode(owner: unknown, code: Code[], from: string, to: string): unknown {
  return code
    .filter(({ references }) => references.some((reference) => stepRead(reference) === from))
    .reduce((renamed, { path, parts, isTemplate }) => {
      const print = (script: Script): string => renameInScript(script, from, to);
      const texts = parts.map((part) =>
        typeof part === "string" ? part : isTemplate ? `{{${print(part)}}}` : print(part),
      );
      return withValue(renamed, path, texts.join(""));
    }, owner);
}

function renameInScript(script: Script, from: string, to: string): string {
  const reads = freeReferences(script).filter((reference) => stepRead(reference) === from);
  const starts = new Set(reads.map(({ start }) => start));
  const splices: Splice[] = [];
  const replace = ({ start, end }: Node, text: string): number => splices.push({ start, end, text });
  simple(script.ast, {
    MemberExpression(member) {
      if (member.object.type !== "Identifier" || !starts.has(member.object.start)) return;
      const access = accessor(to);
      replace(member, member.optional ? `steps?.${access.replace(/^\./, "")}` : `steps${access}`);
    },
  });
  return applySplices(script.source, splices);
}
