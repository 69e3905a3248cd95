import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { freeReferences } from "./free-names.ts";
import { parseScript } from "./script.ts";
import { parseTemplate } from "./template.ts";

const shown = (text) => parseTemplate(text).map((part) => (typeof part === "string" ? part : [part.source]));

describe("parseTemplate", () => {
  test.each([
    { given: "plain }} text", want: ["plain }} text"] },
    { given: "{{a}}{{ b }}", want: [["a"], [" b "]] },
    { given: "is {{ ({ a: { b: 1 }}).a }}!", want: ["is ", [" ({ a: { b: 1 }}).a "], "!"] },
    { given: "{{{a: {b: 1}}}}", want: [["{a: {b: 1}}"]] },
    { given: '{"n":{{n}}}', want: ['{"n":', ["n"], "}"] },
    { given: "{{ '}}' + `${a}}}` }} it's", want: [[" '}}' + `${a}}}` "], " it's"] },
    { given: "{{ a.replace(/}}/g, '') }}", want: [[" a.replace(/}}/g, '') "]] },
    { given: "{{ const n = 1; return n }}", want: [[" const n = 1; return n "]] },
  ])("$given", ({ given, want }) => expect(shown(given)).toEqual(want));

  test.each([
    { given: "Hi {{params.name", want: /unclosed/ },
    { given: "Hi {{params.name} and", want: /unclosed/ },
    { given: "{{'a}}", want: /Unterminated string/ },
    { given: "{{ }}", want: /empty/ },
    { given: "{{a +}}", want: /not valid JavaScript/ },
  ])("refuses $given", ({ given, want }) => expect(() => parseTemplate(given)).toThrow(want));

  test("any JSON in a template is read whole, and the text around it is kept", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "}", "'", "`", "\n", "é") });
    const property = fc.property(text, fc.json(), text, (before, json, after) => {
      expect(shown(`${before}{{${json}}}${after}`)).toEqual([before, [json], after].filter((part) => part !== ""));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("parseScript", () => {
  test.each([
    { given: "steps.a.result[i].b", want: ["steps.a.result[]", "i"] },
    { given: "steps['a-b']?.result[0]", want: ["steps.a-b.result.0"] },
    { given: "list.map((steps) => steps.x + params.y)", want: ["list.map", "params.y"] },
    {
      given: "const { a, 'b-c': b, ...rest } = steps; return steps[`d`]",
      want: ["steps.a", "steps.b-c", "steps", "steps.d"],
    },
    { given: "const process = 1; return process", want: [] },
    { given: "{ params, key: other.require }", want: ["params", "other.require"] },
    { given: "total = 1; return eval('a')", want: ["total", "eval"] },
  ])("$given reads $want", ({ given, want }) => {
    const found = freeReferences(parseScript(given)).sort((a, b) => a.start - b.start);
    expect(found.map(({ root, path, computed }) => [root, ...path].join(".") + (computed ? "[]" : ""))).toEqual(want);
    for (const { root, start } of found) expect(given.slice(start, start + root.length)).toBe(root);
  });

  test.each(["const n = 1; n + 1", "[1].map(() => { return 1 }); 2"])("%s has no return", (given) => {
    expect(() => parseScript(given)).toThrow(/return/);
  });
});
