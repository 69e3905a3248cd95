import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { full, simple } from "acorn-walk";
import { SANDBOX_GLOBALS } from "../expression/globals.ts";
import type { Reference } from "../expression/script.ts";
import { type Code, scriptsIn } from "../project/code.ts";
import { accessor } from "../project/rename.ts";
import { type Fix, rereading, setting } from "./fixes.ts";
import type { Report } from "./report.ts";
import { memberType } from "./types/members.ts";
import { isSlip, listed, nearest, quote } from "./words.ts";

const FORBIDDEN = new Set(["require", "eval", "Function", "process"]);
const SANDBOXED = "An expression runs in a sandbox, and only computes.";

/** Names that people reach for, and what to do instead. */
const ELSEWHERE = new Map([
  ["event", "`event` exists only in a trigger. Hand on what you need through the trigger's `params`."],
  ["params", "A trigger runs before the workflow has parameters. Read `event`."],
  ["steps", "This is worked out before any step has run."],
  ["state", "`state` exists in the steps, the output and the update of a workflow that declares `state`."],
  ["item", "A loop's item exists only in the step that has `forEach`, under the name in its `as`."],
  ["fetch", "Use an `http` step."],
  ["Intl", "For time zones, use `inZone` and `fromZone`."],
  ["Buffer", "Use `toBase64` and `fromBase64`."],
  ["Promise", "Expressions are synchronous. What has to wait is a step of its own."],
]);

/** What is wrong with code, whatever is in scope. */
export function checkSyntax({ path, text, parts, isTemplate, fault }: Code, report: Report): void {
  const BRACES = "This key is JavaScript already, so write it without `{{ }}`.";
  const synchronous = (): void =>
    report.error(
      "forbidden-expression",
      "`async` and `await` do not work here: expressions are synchronous.",
      "What has to wait is a step of its own.",
    );
  if (fault && /\bawait [\w$(]+[.(]/.test(text)) synchronous();
  else if (fault) {
    const inside = /^\s*\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(text)?.[1]?.trim();
    const fix = inside ? setting(BRACES, inside) : BRACES;
    report.error("invalid-expression", fault, !isTemplate && text.includes("{{") ? fix : undefined);
  }
  for (const { source, ast, expression } of scriptsIn(parts)) {
    if (expression?.type === "AssignmentExpression" && !isTemplate && path[0] !== "expression") {
      report.error("invalid-expression", `${quote(source)} assigns, and compares nothing.`, "Write `===`.");
    }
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

/** The names that code only asks about, as in `typeof name`, which fails for none. */
export function namesProbed({ parts }: Code): Set<string> {
  const names = new Set<string>();
  for (const { ast } of scriptsIn(parts).filter(({ source }) => source.includes("typeof"))) {
    simple(ast, {
      UnaryExpression({ operator, argument }) {
        if (operator === "typeof" && argument.type === "Identifier") names.add(argument.name);
      },
    });
  }
  return names;
}

/** Reports a name of the host, also one behind `globalThis`, and says whether it was one. */
export function refuseHostName({ root, path }: Reference, report: Report): boolean {
  const name = [root, ...path].find((key) => key !== "globalThis") ?? "";
  if (!FORBIDDEN.has(name)) return false;
  const fix = name === "process" ? "Declare a variable under the project's `env`, and read `env.NAME`." : undefined;
  report.error("forbidden-expression", `${quote(name)} is not allowed. ${SANDBOXED}`, fix);
  return true;
}

/** `names` are those that are in scope. */
export function reportUnknownName(
  name: string,
  code: Code,
  names: Map<string, Schema>,
  isLoopItem: boolean,
  report: Report,
): void {
  const fix = isLoopItem ? "The item does not exist yet in `forEach` itself." : remedyFor(name, code, names);
  report.error("unknown-name", `${quote(name)} is not defined here. In scope: ${listed(names.keys())}.`, fix);
}

function remedyFor(name: string, code: Code, names: Map<string, Schema>): Fix | undefined {
  const write = (meant: string): Fix => rereading(`Write \`${meant}\`.`, code, [name], meant, false);
  const has = (root: string): boolean => {
    const type = names.get(root);
    return type?.properties !== undefined && memberType(type, name) !== undefined;
  };
  if (has("steps")) return write(`steps${accessor(name)}.result`);
  const root = ["params", "env", "event"].find(has);
  if (root) return write(root + accessor(name));
  const known = [...names.keys(), ...SANDBOX_GLOBALS];
  const meant = nearest(name, known);
  return (
    ELSEWHERE.get(name) ??
    (meant && rereading(`Did you mean ${quote(meant)}?`, code, [name], meant, isSlip(name, meant, known)))
  );
}
