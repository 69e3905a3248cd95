import * as fc from "fast-check";
import { expect, test } from "vitest";
import { printJson } from "../print.ts";
import { contentsOf, put, scratch } from "../testing/scratch.ts";
import { mergePackage } from "./package-file.ts";
import { writeFolder } from "./write.ts";

const PATH = "mcp-server/package.json";
const BASE = { version: "1", scripts: { build: "b", old: "o" }, dependencies: { kept: "1", lost: "1", raised: "1" } };
const NEXT = { version: "2", scripts: { build: "b" }, dependencies: { fresh: "1", kept: "1", raised: "2" } };
const filesOf = (value) => new Map([[PATH, printJson(value)]]);

function regenerate(mine, options?) {
  const folder = scratch();
  writeFolder(folder, filesOf(BASE));
  put(folder, { [PATH]: typeof mine === "string" ? mine : JSON.stringify(mine) });
  const { conflicts } = writeFolder(folder, filesOf(NEXT), options);
  return { folder, conflicts, text: contentsOf(folder)[PATH] };
}

const withMore = (base, { scripts, dependencies, ...more }) => ({
  ...base,
  ...more,
  scripts: { ...base.scripts, ...scripts },
  dependencies: { ...base.dependencies, ...dependencies },
});

test.each([
  { given: { dependencies: { mine: "^3" }, scripts: { lint: "l" }, devDependencies: { x: "1" }, license: "MIT" } },
  { given: { dependencies: { kept: "1.1" } } },
  { given: { dependencies: { lost: "^1" } } },
])("$given stays, and leaves the folder up to date", ({ given }) => {
  const { folder, conflicts, text } = regenerate(withMore(BASE, given));
  expect({ conflicts, value: JSON.parse(text) }).toEqual({ conflicts: [], value: withMore(NEXT, given) });
  expect(writeFolder(folder, filesOf(NEXT))).toMatchObject({ conflicts: [], outdated: [] });
});

test.each([
  { given: withMore(BASE, { scripts: { build: "mine" } }), want: "at scripts.build" },
  { given: withMore(BASE, { dependencies: { raised: "1.5" } }), want: "at dependencies.raised" },
  { given: withMore(BASE, { dependencies: { kept: undefined } }), want: "at dependencies.kept" },
  { given: "{", want: "and is not JSON" },
])("an edit stops the run: $want", ({ given, want }) => {
  expect(regenerate(given).conflicts).toEqual([`${PATH} was edited since Gantry wrote it, ${want}.`]);
});

test("force takes back only Gantry's own entries", () => {
  const { text } = regenerate(withMore(BASE, { scripts: { build: "mine", lint: "l" } }), { force: true });
  expect(JSON.parse(text)).toEqual(withMore(NEXT, { scripts: { lint: "l" } }));
});

test("any additions stay through any change", async () => {
  const packages = (...names) =>
    fc.dictionary(fc.constantFrom(...names), fc.constantFrom("1", "2"), { noNullPrototype: true });
  const ours = packages("a", "b", "constructor");
  const property = fc.property(ours, ours, packages("x", "toString", "__proto__"), (base, next, added) => {
    const sides = [base, { ...base, ...added }, next].map((dependencies) => ({ dependencies }));
    const { value, clashes } = mergePackage(...sides);
    expect(clashes).toEqual([]);
    expect(Object.entries(value.dependencies).sort()).toEqual(Object.entries({ ...next, ...added }).sort());
  });
  await fc.assert(property, { seed: 7 });
});
