import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transformSync } from "esbuild";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseProject } from "../../lib/project/parse.ts";
import { projectSchema } from "../../lib/project/schema.ts";
import { jsonValue, pathsIn } from "../../lib/project/testing/arbitraries.ts";
import { withValue } from "../../lib/project/values.ts";
import { compiledShape } from "./quick-shape.mjs";

const module = { exports: {} };
new Function("module", "require", transformSync(compiledShape(), { format: "cjs" }).code)(
  module,
  createRequire(import.meta.url),
);
const compiled = module.exports.hasShape;

const examples = readdirSync("examples").map((name) => parseProject(readFileSync(`examples/${name}`, "utf8")).value);

test("the compiled test takes every example", () => {
  expect(examples.filter((example) => !compiled(example))).toEqual([]);
});

test("it takes nothing that Zod refuses, and in ASCII all that Zod takes", async () => {
  const member = fc.oneof(
    jsonValue,
    fc.string({ size: "medium" }),
    fc.constantFrom(undefined, 0, "a".repeat(65), "a\n", "con", "имя", "٣", "tool", "wait"),
  );
  const changed = fc
    .constantFrom(...examples)
    .chain((example) =>
      fc
        .tuple(fc.constantFrom(...pathsIn(example)), fc.boolean(), member)
        .map(([path, isNew, value]) => withValue(example, isNew ? [...path, "label"] : path, value)),
    );
  const verdicts = new Set();
  const agrees = fc.property(changed, (project) => {
    const [got, want] = [compiled(project), projectSchema.safeParse(project).success];
    verdicts.add(got);
    if (got || !/[^ -~]|__proto__/.test(JSON.stringify(project))) expect(got).toBe(want);
  });
  await fc.assert(agrees, { seed: 7, numRuns: 3000 });
  expect(verdicts).toEqual(new Set([true, false]));
});

test("no pattern negates a class of Unicode, which in ASCII would let more through", () => {
  expect(readFileSync("public/gantry.schema.json", "utf8")).not.toMatch(/"pattern": .*(\[\^|\(\?!)[^\])]*\\p\{/);
});
