import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { parseProject, UnreadableProject } from "./parse.ts";
import { printProject, sourceOf } from "./print.ts";
import { jsonObject } from "./testing/arbitraries.ts";

function refusalOf(text) {
  try {
    parseProject(text);
  } catch (error) {
    expect(error).toBeInstanceOf(UnreadableProject);
    return error;
  }
  throw new Error("It was read.");
}

describe("values", () => {
  test.each([
    ["a: 007", "007"],
    ["a: +4930123456", "+4930123456"],
    ["a: 0x1F", "0x1F"],
    ["a: .inf", ".inf"],
    ["a: 12345678901234567890", "12345678901234567890"],
    ['{"a": 12345678901234567890}', "12345678901234567890"],
    ["a: no", "no"],
    ["%YAML 1.1\n---\na: no", "no"],
    ["a: 2027-01-04", "2027-01-04"],
    ["a: 12:30", "12:30"],
    ["a: -7", -7],
    ["a: 0.50", 0.5],
    ["a: 1e3", 1000],
    ["a: !!str 5", "5"],
    ["a: string #comment", "string"],
    ["a: # nothing yet", null],
    ["a: #list\n  - 1", [1]],
    ["a: { 007: x, constructor: y }", { "007": "x", constructor: "y" }],
    ["b: &b { x: 1, y: 1 }\na: { <<: *b, y: 2 }", { x: 1, y: 2 }],
    ["---\na: Привет\n---\n", "Привет"],
    ['{\n\t"a": [\n\t\t1,\n\t],\n}', [1]],
  ])("%j", (given, want) => expect(parseProject(given).value.a).toEqual(want));

  test.each(["__proto__: { x: 1 }", '{"__proto__": {"x": 1}}'])("%s is a key like any other", (given) => {
    expect(Object.entries(parseProject(given).value)).toEqual([["__proto__", { x: 1 }]]);
  });

  test("a file saved on Windows is the same source", () => {
    const clean = "# Note\na: |\n  one\n  two\n";
    const { value, text } = parseProject(`\uFEFF${clean.replaceAll("\n", "\r\n")}`);
    expect({ value, text }).toEqual({ value: { a: "one\ntwo\n" }, text: clean });
  });
});

describe("refusals", () => {
  test.each([
    ["a: 1\nchannel: #general", 2, 'Write "#general"'],
    ["rooms:\n  - #general", 2, 'Write "#general"'],
    ["rooms: [#general, #random]", 1, 'Write "#general"'],
    ["m: { channel: #general, text: hi }\nb: 1", 1, 'Write "#general"'],
    ["text: Welcome to #general today", 1, 'Write "Welcome to #general today"'],
    ["a: 1\nx: {{params.a}}", 2, 'Write "{{params.a}}"'],
    ["x: {{params.a}} and more", 1, 'Write "{{params.a}} and more"'],
    ["x: {{ f(a, b) }}", 1, 'Write "{{ f(a, b) }}"'],
    ["m: { a: {{params.a}} }", 1, 'Write "{{params.a}}"'],
    ["m: { a: Hi {{params.a}} }", 1, "quotes"],
    ["summary: Posted to #general", 1, 'Write "Posted to #general"'],
    ["text: &nbsp; hi", 1, "quotes"],
    ["x: @ann", 1, 'Write "@ann"'],
    ["x: @{{params.a}}", 1, 'Write "@{{params.a}}"'],
    ["condition: !params.on", 1, 'Write "!params.on"'],
    ["condition: ! params.on", 1, 'Write "! params.on"'],
    ["text: *bold* news", 1, 'Write "*bold* news"'],
    ["expression: a ? b : c", 1, 'Write "a ? b : c"'],
    ["expression: [1, 2].length", 1, 'Write "[1, 2].length"'],
    ["m: { text: Hello, world }", 1, "quotes"],
    ["a: 1\nb: 2\na: 3", 3, "`a` appears twice"],
    ['{\n"a": 1,\n"\\u0061": 2}', 3, "`a` appears twice"],
    ["```yaml\na: 1\n```", 1, "code fence"],
    ['// Note\n{"a": 1}', 1, "no comments"],
    ['{\n// Note\n"a": 1}', 2, "no comments"],
    ["a: 1\nb:\u00a02\nc: 3", 2, "no-break space"],
    ["a: 1\nb:2\nc: 3", 2, "space after the colon"],
    ["a:\n\tb: 1", 2, "tabs"],
    ["a: 1\n---\nb: 2", 2, "one YAML document"],
    ['{\n"a": 1\n"b": 2}', 2, "not valid JSON"],
    ["{", 2, "not valid JSON"],
    ["# nothing\n", undefined, "empty"],
  ])("%j", (given, line, words) => {
    expect(refusalOf(given)).toMatchObject({ line, tooLarge: false, message: expect.stringContaining(words) });
  });

  const bomb = Array.from({ length: 12 }, (_, i) => `s${i}: &s${i} [${i ? Array(9).fill(`*s${i - 1}`) : "x"}]`);
  const tower = Array.from({ length: 70 }, (_, i) => `s${i}: &s${i} [${i ? `*s${i - 1}` : "x"}]`);
  test.each([
    ["bytes", `a: ${"я".repeat(2_700_000)}`, "5 MB"],
    ["aliases", bomb.join("\n"), "alias"],
    ["depth in JSON", `{"a": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "64"],
    ["depth in YAML", `a:\n${"- ".repeat(100_000)}x`, "64"],
    ["depth through aliases", tower.join("\n"), "64"],
    ["workflows", JSON.stringify({ workflows: Array(501).fill({}) }), "500 workflows"],
    ["steps", JSON.stringify({ workflows: [{ steps: Array(2001).fill({}) }] }), "2,000 steps"],
  ])("past the limit of %s", (_, given, words) => {
    expect(refusalOf(given)).toMatchObject({ tooLarge: true, message: expect.stringContaining(words) });
  });

  test.each(['{"a": @}', "a: @"])("64 levels are the most, in %s", (frame) => {
    const nested = (levels) => frame.replace("@", `${"[".repeat(levels - 1)}1${"]".repeat(levels - 1)}`);
    expect(parseProject(nested(64)).value).toHaveProperty("a");
    expect(refusalOf(nested(65)).tooLarge).toBe(true);
  });
});

test.each([
  ["steps:\n  - id: a\n    a/b: { c: 1 }", "/steps/0/a~1b/c", 3, 12],
  ["steps:\n  - id: a", "/steps/0/missing/deeper", 2, 5],
  ['{\n  "steps": [\n    { "id": "a" }\n  ]\n}', "/steps/0/id", 3, 7],
  ["# Note\na: 1", "", 2, 1],
])("locates in %j %s", (given, pointer, line, column) => {
  expect(parseProject(given).locate(pointer)).toEqual({ line, column });
});

describe("printing", () => {
  test("keeps YAML as it was written", () => {
    const text = "# Head\nname:    x # why\n\nlist: [ 007,'b' ]\n";
    expect(printProject(parseProject(text))).toBe(text);
  });

  test("turns JSON into YAML", () => {
    const json = '{"steps": [{"id": "a", "dependsOn": ["b"], "text": "#1", "code": "one\\ntwo", "n": "007"}]}';
    expect(printProject(parseProject(json))).toBe(
      'steps:\n  - id: a\n    dependsOn: [b]\n    text: "#1"\n    code: |-\n      one\n      two\n    n: "007"\n',
    );
  });

  test("loses nothing, for us or for another YAML reader, and is stable", async () => {
    const holds = (value) => {
      const text = printProject(sourceOf(value));
      expect(JSON.stringify(parseProject(text).value)).toBe(JSON.stringify(value));
      expect(JSON.stringify(parseYaml(text))).toBe(JSON.stringify(value));
      expect(printProject(parseProject(text))).toBe(text);
    };
    await fc.assert(fc.property(jsonObject, holds), { seed: 1, numRuns: 500 });
  });
});

test.each([
  ["deep", Array.from({ length: 55 }).reduce((inner) => [inner], Array(1000).fill(0))],
  ["long", { a: { b: { c: Array(5000).fill([0]) } } }],
])("%s data prints at about its own size, and reads back the same", (_, body) => {
  const json = JSON.stringify({ format: 1, body });
  const printed = printProject(parseProject(json));
  expect(printed.length).toBeLessThan(json.length * 2);
  expect(parseProject(printed).value).toEqual({ format: 1, body });
});

test.each([
  { start: "workflows:\n", item: "  - name: a\n", most: 500, want: /500 workflows/ },
  { start: "workflows:\n  - steps:\n", item: "    - id: a\n", most: 2000, want: /2,000 steps/ },
])("YAML past $want is refused before its end is read", ({ start, item, most, want }) => {
  expect(parseProject(`${start}${item.repeat(most)}    # The end.\n`).value).toBeDefined();
  expect(() => parseProject(start + item.repeat(most + 1))).toThrow(want);
  expect(() => parseProject(`${start}${item.repeat(most + 9)}\t]`)).toThrow(want);
});
