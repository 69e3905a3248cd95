import { parse } from "acorn";
import { type Script, SYNTAX } from "../../expression/script.ts";
import { codeAt, soleScript } from "../code.ts";
import { isRecord } from "../values.ts";
import { type Dialect, respellReads } from "./reads.ts";

const BOOLEAN = /^(?:!|[=!]==?|[<>]=?|in|instanceof)$/;

/** Code that does not parse stays as it is, for `check` to report. */
export function importScript(source: string, dialect: Dialect): string {
  const script = scriptOf(source) ?? scriptOf(withReturn(source));
  return script ? respellReads(script, dialect) : source;
}

/** There, a condition that gives `undefined` is false. Here it would fail. */
export function importCondition(source: string, dialect: Dialect): string {
  const respelled = importScript(source, dialect);
  const test = scriptOf(respelled)?.expression;
  if (!test || ("operator" in test && BOOLEAN.test(test.operator))) return respelled;
  return `Boolean(${respelled.slice(test.start, test.end)})`;
}

/** Every string within `value`, as a template. `optional` are the parameters that may be absent. */
export function importTemplates(value: unknown, dialect: Dialect, optional: Set<string>): unknown {
  const inner = (member: unknown): unknown => importTemplates(member, dialect, optional);
  if (Array.isArray(value)) return value.map(inner);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, inner(member)]));
  if (typeof value !== "string") return value;

  const wrapped = /^(?:steps|params)(?:\.\w+)+$/.test(value) ? `{{${value}}}` : value;
  const text = wrapped.replace(/\{\{\{([^{}:]+)\}\}\}/g, "{{$1}}");
  const [code] = codeAt({ text }, ["text"]);
  if (!code || code.fault) return unescaped(text);
  const print = (script: Script): string => {
    const { root, path = [] } = script.path ?? {};
    const mayLack = !soleScript(code) && path.length === 1 && root === "params" && optional.has(path[0] ?? "");
    return `{{${respellReads(script, dialect)}${mayLack ? ' ?? ""' : ""}}}`;
  };
  return code.parts.map((part) => (typeof part === "string" ? unescaped(part) : print(part))).join("");
}

/** Models write line breaks that way, and those generators read them so. */
function unescaped(text: string): string {
  return text.replaceAll("\\n", "\n").replaceAll("\\t", "\t");
}

function scriptOf(expression: string): Script | undefined {
  const [code] = codeAt({ expression }, ["expression"]);
  return code && soleScript(code);
}

/** There, the last statement is the result. */
function withReturn(source: string): string {
  try {
    const last = parse(source, SYNTAX).body.at(-1);
    if (last?.type !== "ExpressionStatement") return source;
    return `${source.slice(0, last.start)}return ${source.slice(last.start)}`;
  } catch {
    return source;
  }
}
