import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseProject } from "../../lib/project/parse.ts";
import { pathsIn } from "../../lib/project/testing/arbitraries.ts";
import { pointerOf } from "../../lib/project/values.ts";
import { reparse } from "./reparse.ts";

const ONBOARDING = readFileSync("examples/onboarding.yaml", "utf8");
const AWKWARD = `name: a
workflows:
- name: b
  params: {
    type: object,
    title: c
    }
  steps:
  # first
  - id: d
    text: |+
      e

  -
    id: f
  - { id: g,
      text: "h
        i" }
  - id: j
  description: k
    l
version: m
`;

test("parses only the step in which someone types", () => {
  const base = parseProject(ONBOARDING);
  const [old, fresh] = [base, reparse(base, ONBOARDING.replace("as: room", "as: place\n        maxItems: 9"))].map(
    ({ value }) => value.workflows[0].steps,
  );
  expect(fresh[2]).toMatchObject({ as: "place", maxItems: 9 });
  expect(fresh[3]).toBe(old[3]);
});

test.each([ONBOARDING, AWKWARD].map((text) => [text.length, text]))(
  "agrees with a whole parse after any edit of %i characters",
  async (_, text) => {
    const base = parseProject(text);
    const typed = fc.string({
      unit: fc.constantFrom(..."a \n:-#{}[],\"'|&*\t", "\n  ", "\n      ", "- ", ": ", "\n---"),
      maxLength: 3,
    });
    const placesIn = (source) => pathsIn(source.value).map((path) => source.locate(pointerOf(path)));
    await fc.assert(
      fc.property(fc.noBias(fc.nat(text.length)), fc.constantFrom(0, 0, 1, 2, 9), typed, (at, removed, added) => {
        const edited = text.slice(0, at) + added + text.slice(at + removed);
        const quick = reparse(base, edited);
        if (!quick) return;
        const whole = parseProject(edited);
        expect(quick.value).toEqual(whole.value);
        expect(placesIn(quick)).toEqual(placesIn(whole));
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);
