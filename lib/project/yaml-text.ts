import { TOO_MANY } from "./limits.ts";
import { isRecord } from "./values.ts";

/** Text that no YAML reader, of version 1.1 or 1.2, takes for anything else. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off)$)[\p{L}_$][^\p{C}\p{Zl}\p{Zp}:#]*(?<!\s)$/iu;
/** Lines that a literal block holds as they are. */
const LITERAL = /^(?=\S.*\n)(?:[^\p{C}\p{Zl}\p{Zp}]|\n)*\S\n?$/u;
const SHORT_LINE = 80;
/** Past these a value goes on one line. Nobody reads such data, and its indentation could outweigh it many times. */
const DEEPEST_INDENT = 32;
const LONGEST_LIST = TOO_MANY.steps.most;

/**
 * A value over as many lines as it needs, without a final line end. Lines after the first start with `indent`.
 * Written here since the library's printer is too slow for a download's budget, and prints only whole documents.
 */
export function blockYaml(value: unknown, indent = ""): string {
  if (!isBlock(value, indent)) {
    if (typeof value !== "string") return flowYaml(value);
    if (!LITERAL.test(value) || /[ \t]\n/.test(value)) return PLAIN.test(value) ? value : quoted(value);
    const lines = value.replace(/\n$/, "").replace(/^(?=.)/gm, indent);
    return `${value.endsWith("\n") ? "|" : "|-"}\n${lines}`;
  }
  const lines = Array.isArray(value)
    ? value.map((item) => `- ${blockYaml(item, `${indent}  `)}`)
    : membersOf(value).map(([key, member]) => blockPair(key, member, indent));
  return lines.join(`\n${indent}`);
}

/** `key: value`, where `indent` is that of the key. */
export function blockPair(key: string, value: unknown, indent: string): string {
  const inner = `${indent}  `;
  if (isShort(value)) return `${flowYaml(key)}: ${flowYaml(value)}`;
  return `${flowYaml(key)}:${isBlock(value, inner) ? `\n${inner}` : " "}${blockYaml(value, inner)}`;
}

/** A value on one line, fit to stand between brackets. */
export function flowYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowYaml).join(", ")}]`;
  if (isRecord(value)) {
    const members = membersOf(value).map(([key, member]) => `${flowYaml(key)}: ${flowYaml(member)}`);
    return members.length ? `{ ${members.join(", ")} }` : "{}";
  }
  if (typeof value !== "string") return typeof value === "number" ? number(value) : JSON.stringify(value ?? null);
  return PLAIN.test(value) && !/[,[\]{}]/.test(value) ? value : quoted(value);
}

/** With an exponent, since a whole number of that many digits is read back as text. */
function number(value: number): string {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? value.toExponential() : JSON.stringify(value);
}

function quoted(text: string): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

function membersOf(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, member]) => member !== undefined);
}

function isBlock(value: unknown, indent = ""): value is object {
  if (typeof value !== "object" || value === null || indent.length > DEEPEST_INDENT) return false;
  return Array.isArray(value) ? value.length > 0 && value.length <= LONGEST_LIST : membersOf(value).length > 0;
}

/** A few words or numbers read best on one line: `dependsOn: [a, b]`, `{ x: 0, y: 80 }`. */
function isShort(value: unknown): boolean {
  if (!isBlock(value)) return false;
  const fits = (member: unknown): boolean =>
    typeof member === "number" || (Array.isArray(value) && typeof member === "string" && !/\s/.test(member));
  return Object.values(value).every(fits) && flowYaml(value).length <= SHORT_LINE;
}
