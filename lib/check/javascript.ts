import type { Schema } from "@cfworker/json-schema";
import { full } from "acorn-walk";
import { SANDBOX_GLOBALS } from "../expression/globals.ts";
import type { Reference } from "../expression/script.ts";
import { type Code, scriptsIn } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import type { Report } from "./report.ts";
import { memberType } from "./types/members.ts";
import { listed, nearest, quote } from "./words.ts";

const FORBIDDEN = new Set(["require", "eval", "Function", "process"]);
const SANDBOXED = "An expression runs in a sandbox, and only computes.";

/** Names that people reach for, and what to do instead. */
const ELSEWHERE = new Map([
  ["event", "`event` exists only in a trigger. Hand on what you need through the trigger's `params`."],
  ["params", "A trigger runs before the workflow has parameters. Read `event`."],
  ["steps", "A trigger runs before any step. Read `event`."],
  ["state", "This version of Gantry does not run `state` yet."],
  ["item", "A loop's item exists only in the step that has `forEach`, under the name in its `as`."],
  ["fetch", "Use an `http` step."],
  ["Intl", "For time zones, use `inZone` and `fromZone`."],
  ["Buffer", "Use `toBase64` and `fromBase64`."],
  ["Promise", "Expressions are synchronous. What has to wait is a step of its own."],
]);

/** What is wrong with code, whatever is in scope. */
export function checkSyntax({ text, parts, isTemplate, fault }: Code, report: Report): void {
  const BRACES = "This key is JavaScript already, so write it without `{{ }}`.";
  const synchronous = (): void =>
    report.error(
      "forbidden-expression",
      "`async` and `await` do not work here: expressions are synchronous.",
      "What has to wait is a step of its own.",
    );
  if (fault && /\bawait [\w$(]+[.(]/.test(text)) synchronous();
  else if (fault) {
    report.error("invalid-expression", fault, !isTemplate && text.includes("{{") ? BRACES : undefined);
  }
  for (const { source, ast } of scriptsIn(parts)) {
    if (!/async|import|\{\{/.test(source)) continue;
    full(ast, (node) => {
      if (node.type === "ImportExpression")
        report.error("forbidden-expression", `\`import\` is not allowed. ${SANDBOXED}`);
      if ("async" in node && node.async) synchronous();
      if (!isTemplate && node.type === "Literal" && /\{\{\s*(?:params|steps|event)\./.test(String(node.value))) {
        report.warning(
          "template-in-expression",
          `The template in ${quote(node.raw)} stays text: it is never filled in.`,
          BRACES,
        );
      }
    });
  }
}

/** A name that is not among the scope's own `names`. */
export function checkGlobal(
  reference: Reference,
  names: Map<string, Schema>,
  loopItem: string | undefined,
  report: Report,
): void {
  const isThroughGlobal = reference.root === "globalThis";
  const name = (isThroughGlobal && reference.path.find((key) => key !== "globalThis")) || reference.root;
  if (FORBIDDEN.has(name) || name === "globalThis") {
    const fix = name === "process" ? "Declare a variable under the project's `env`, and read `env.NAME`." : undefined;
    report.error("forbidden-expression", `${quote(name)} is not allowed. ${SANDBOXED}`, fix);
  } else if (!SANDBOX_GLOBALS.has(name)) {
    const fix = name === loopItem ? "The item does not exist yet in `forEach` itself." : remedyFor(name, names);
    const shown = isThroughGlobal ? `globalThis.${name}` : name;
    report.error("unknown-name", `${quote(shown)} is not defined here. In scope: ${listed(names.keys())}.`, fix);
  }
}

function remedyFor(name: string, names: Map<string, Schema>): string | undefined {
  const has = (root: string): boolean => {
    const type = names.get(root);
    return type?.properties !== undefined && memberType(type, name) !== undefined;
  };
  if (has("steps")) return `Write \`steps${accessor(name)}.result\`.`;
  const root = ["params", "env", "event"].find(has);
  if (root) return `Write \`${root}${accessor(name)}\`.`;
  const meant = nearest(name, [...names.keys(), ...SANDBOX_GLOBALS]);
  return ELSEWHERE.get(name) ?? (meant && `Did you mean ${quote(meant)}?`);
}
