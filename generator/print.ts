// Users' text enters generated files only through these printers, so that it stays text.

const WIDTH = 120;
const INDENT = "  ";
/** Past these, nobody reads a value, and a line for each member would multiply its size. */
const MOST_INDENT = 40;
const MOST_LINES = 2000;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
/** What ends a line for some parser, reorders text on screen, or cannot be seen. */
const INVISIBLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export const escapeUnit = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A string literal, for TypeScript and for JSON. */
export function printString(text: string): string {
  return JSON.stringify(text).replace(INVISIBLE, escapeUnit);
}

/**
 * JSON data as a TypeScript expression, broken into lines where it does not fit in one.
 * @param indent The indentation of the line that it starts on.
 * @param taken The columns that other code takes on that line.
 */
export function printValue(value: unknown, indent = "", taken = 0): string {
  if (isContainer(value) && (indent.length > MOST_INDENT || isLongList(value))) return printUnbroken(value);
  const flat = printFlat(value, WIDTH - indent.length - taken);
  if (flat !== undefined) return flat;
  if (typeof value === "string") return value.includes("\n") ? printLines(value) : printString(value);
  if (!isContainer(value)) return printScalar(value);

  const inner = indent + INDENT;
  const lines = membersOf(value).map(
    ([key, member]) => `${inner}${key}${printValue(member, inner, key.length + 1)},\n`,
  );
  return Array.isArray(value) ? `[\n${lines.join("")}${indent}]` : `{\n${lines.join("")}${indent}}`;
}

/** The value on one line, or nothing when that takes more than `room` columns. */
function printFlat(value: unknown, room: number): string | undefined {
  if (typeof value === "string" && (value.length > room || value.includes("\n"))) return undefined;
  if (!isContainer(value)) return fitting(printScalar(value), room);

  if (isLongList(value)) return undefined;
  let line = "";
  for (const [key, member] of membersOf(value)) {
    line += line ? `, ${key}` : key;
    const printed = room > 4 ? printFlat(member, room - line.length - 2) : undefined;
    if (printed === undefined) return undefined;
    line += printed;
  }
  if (!line) return Array.isArray(value) ? "[]" : "{}";
  return fitting(Array.isArray(value) ? `[${line}]` : `{ ${line} }`, room);
}

function printUnbroken(value: unknown): string {
  if (!isContainer(value)) return printScalar(value);
  const members = membersOf(value).map(([key, member]) => key + printUnbroken(member));
  return Array.isArray(value) ? `[${members.join(", ")}]` : `{ ${members.join(", ")} }`;
}

const isLongList = (value: object): boolean => Array.isArray(value) && value.length > MOST_LINES;
const fitting = (line: string, room: number): string | undefined => (line.length <= room ? line : undefined);
const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;
const printScalar = (value: unknown): string => (typeof value === "string" ? printString(value) : String(value));

/** Each member, with the `key: ` that goes before it. */
function membersOf(value: object): [string, unknown][] {
  if (Array.isArray(value)) return value.map((item) => ["", item]);
  return Object.entries(value).flatMap(([key, member]) =>
    member === undefined ? [] : [[`${printKey(key)}: `, member]],
  );
}

function printKey(key: string): string {
  // As a plain key, `__proto__` would set the prototype, and TypeScript would take `constructor` for Object's own.
  if (key in Object.prototype) return `[String(${printString(key)})]`;
  return IDENTIFIER.test(key) ? key : printString(key);
}

/** A template literal, so that a script or a prompt keeps its lines. */
function printLines(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/[\\`]|\$(?=\{)/g, "\\$&").replace(INVISIBLE, escapeUnit));
  return `\`${lines.join("\n")}\``;
}

/** A whole JSON file. */
export function printJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The text on one line, with nothing invisible in it. */
export function printLine(text: string): string {
  return text.replace(INVISIBLE, " ").replace(/\s+/g, " ").trim();
}

function wrap(text: string, width: number): string[] {
  return printLine(text).match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [""];
}

/** A doc comment. A tag in it, such as `@ts-nocheck` or `@license`, would instruct the compiler or the bundler. */
export function printComment(text: string): string {
  const lines = wrap(text.replace(/(?<=\*)\/|@/g, "\\$&"), WIDTH - 7);
  return lines.length === 1 ? `/** ${lines[0]} */` : `/**\n${lines.map((line) => ` * ${line}\n`).join("")} */`;
}

/** Comment lines for `.env`. */
export function printEnvComment(text: string): string {
  return wrap(text, WIDTH - 2)
    .map((line) => `# ${line}`)
    .join("\n");
}

/** Markdown that reads as this very text, in a paragraph, a heading or a table's cell. */
export function printMarkdown(text: string): string {
  return printLine(text)
    .replace(/[\\`*_[\]<>|~&#$]|^[-+=]/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** A Markdown code span, which may stand in a table's cell. */
export function printMarkdownCode(text: string): string {
  const line = printLine(text);
  return /[`|]/.test(line) || !line ? `<code>${printMarkdown(line)}</code>` : `\`${line}\``;
}

/** A quoted Mermaid label. */
export function printMermaid(text: string): string {
  return `"${printLine(text).replace(/[^\p{L}\p{M}\p{N} .,_/?!-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
