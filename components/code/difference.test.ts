import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applySplices } from "../../lib/project/splice.ts";
import { differenceOf } from "./difference.ts";

test("spares the common ends", () => {
  expect(differenceOf("say hello now", "say hi now")).toEqual({ start: 5, end: 9, text: "i" });
});

test("makes one text of the other, and splits no character", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "\n", "😀", "😁", "🈀") });
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const splice = differenceOf(before, after);
      expect(applySplices(before, [splice])).toBe(after);
      expect(splice.text.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});
