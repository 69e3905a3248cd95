import { type Comment, parse } from "acorn";
import dotenv from "dotenv";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  printComment,
  printEnvComment,
  printLine,
  printMarkdown,
  printMarkdownCode,
  printMermaid,
  printValue,
} from "./print.ts";
import { awkwardText, awkwardValue } from "./testing/awkward-text.ts";

const holds = <T>(arbitrary: fc.Arbitrary<T>, check: (value: T) => void) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 7, numRuns: 300 },
  );

test.each([
  { given: { a: 1, "b-c": [true, null], gone: undefined }, want: '{ a: 1, "b-c": [true, null] }' },
  { given: { list: [], object: {} }, want: "{ list: [], object: {} }" },
  { given: JSON.parse('{"__proto__": 1}'), want: '{ [String("__proto__")]: 1 }' },
  { given: "a\u2028b", want: '"a\\u2028b"' },
  { given: { code: "return `${a}`;\n" }, want: "{\n  code: `return \\`\\${a}\\`;\n`,\n}" },
  { given: ["x".repeat(60), "y".repeat(60)], want: `[\n  "${"x".repeat(60)}",\n  "${"y".repeat(60)}",\n]` },
])("printValue gives $want", ({ given, want }) => expect(printValue(given)).toBe(want));

test.each([
  { given: 0, items: 5000 },
  { given: 55, items: 1000 },
])("a list of $items that lies $given deep prints in little more than its JSON", ({ given, items }) => {
  const value = Array.from({ length: given }).reduce((inner) => [inner], Array(items).fill(1));
  const code = printValue(value);
  expect(new Function(`return ${code}`)()).toEqual(value);
  expect(code.length).toBeLessThan(JSON.stringify(value).length * 2);
});

test("a printed value evaluates to itself, with no raw line separator in it", () =>
  holds(awkwardValue, (value) => {
    const code = printValue(value);
    expect(JSON.stringify(new Function(`return ${code}`)())).toBe(JSON.stringify(value));
    expect(code).not.toMatch(/[\r\u2028\u2029\u202e]/);
  }));

test("a comment is one comment, with no code after it and no tag in it", () =>
  holds(awkwardText, (text) => {
    const comments: Comment[] = [];
    expect(parse(printComment(text), { ecmaVersion: "latest", onComment: comments }).body).toEqual([]);
    expect(comments).toHaveLength(1);
    expect(comments[0]?.value).not.toMatch(/(?<!\\)@/);
  }));

test("a long comment is wrapped and loses no word", () => {
  const lines = printComment("word ".repeat(100)).split("\n");
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(120);
  expect(lines.join("").match(/word/g)).toHaveLength(100);
});

test("a comment in .env sets nothing", () =>
  holds(awkwardText, (text) => expect(dotenv.parse(`${printEnvComment(`${text}\nB=2`)}\nA=1\n`)).toEqual({ A: "1" })));

test("Markdown has no markup of its own, and reads as the text", () =>
  holds(awkwardText, (text) => {
    const markdown = printMarkdown(text);
    expect(markdown.replace(/\\./g, "x")).not.toMatch(/[\n`*_[\]<>|&#]|^[-+]|^\d+\./);
    expect(markdown.replace(/\\(.)/g, "$1")).toBe(printLine(text));
  }));

test.each([
  { given: "chat.postMessage", want: "`chat.postMessage`" },
  { given: "a`b|c", want: "<code>a\\`b\\|c</code>" },
])("printMarkdownCode gives $want", ({ given, want }) => expect(printMarkdownCode(given)).toBe(want));

test("a Mermaid label stays inside its quotes, and reads as the text", () =>
  holds(awkwardText, (text) => {
    const label = printMermaid(text).slice(1, -1);
    expect(label).not.toMatch(/["`<>%\n]/);
    expect(label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))).toBe(printLine(text));
  }));
