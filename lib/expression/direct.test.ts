import * as fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateDirectly, NEEDS_SANDBOX } from "./direct.ts";
import { createEvaluator } from "./sandbox.ts";
import { parseScript } from "./script.ts";

const scope = { a: { n: 2, list: [5], text: "x".repeat(40_000) }, i: 0 };

test.each([
  { given: "a.list[i] + a.n", want: 7 },
  { given: "a.absent?.b.c ?? 'none'", want: "none" },
  { given: "a.list !== undefined && !a.list.length ? 'empty' : 'some'", want: "some" },
  { given: "a.list.map", want: NEEDS_SANDBOX },
  { given: "a['__proto__']", want: NEEDS_SANDBOX },
  { given: "a.list + ''", want: NEEDS_SANDBOX },
  { given: "a.text + a.text", want: NEEDS_SANDBOX },
  { given: "a.n / i", want: NEEDS_SANDBOX },
])("$given", ({ given, want }) => expect(evaluateDirectly(parseScript(given), scope)).toBe(want));

test("a script gives the same with and without the sandbox", async () => {
  const key = fc.constantFrom(".a", "?.a", ".b", "?.b", "[0]", "?.[i]", ".length", ".constructor", "['__proto__']");
  const operator = fc.constantFrom(..."=== !== == < <= > >= + - * / % && || ??".split(" "));
  const { data, source } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, -3, 0.1, true, "", "xy", "07"),
      fc.array(tie("data"), { maxLength: 2 }),
      fc.record({ a: tie("data"), b: tie("data") }, { requiredKeys: ["a"], noNullPrototype: true }),
    ),
    source: fc.oneof(
      { maxDepth: 3 },
      fc.array(key, { maxLength: 3 }).map((keys) => `root${keys.join("")}`),
      fc.constantFrom("0", "2.5", "'7'", "''", "null", "undefined", "false", "i"),
      fc.tuple(tie("source"), operator, tie("source")).map((parts) => `(${parts.join(" ")})`),
      fc.tuple(tie("source"), tie("source"), tie("source")).map(([a, b, c]) => `(!${a} ? ${b} : ${c})`),
    ),
  }));
  const evaluate = createEvaluator();
  const outcome = (task) => task().catch(() => "fails");
  let compared = 0;
  const property = fc.property(data, source, async (root, text) => {
    const script = parseScript(text);
    const direct = await outcome(async () => evaluateDirectly(script, { root, i: 1 }));
    if (direct === NEEDS_SANDBOX) return;
    compared++;
    expect(direct).toEqual(await outcome(() => evaluate(script, { root, i: 1 })));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(compared).toBeGreaterThan(1000);
});
