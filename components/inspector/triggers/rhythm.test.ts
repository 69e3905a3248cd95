import { Cron } from "croner";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cronOf, rhythmOf } from "./rhythm.ts";

const timesOf = (cron) => new Cron(cron, { utcOffset: 0 }).nextRuns(9, new Date("2030-01-01T00:00:00Z"));

test.each(["0 9 * 1 *", "0 9,17 * * *", "0 9 1 * 1", "@daily", "0 24 * * *", "0 0 9 * * *", ""])(
  "leaves %j to the cron box",
  (cron) => {
    expect(rhythmOf(cron)).toBeUndefined();
  },
);

test("a schedule that the form shows is written back with the same times", async () => {
  const number = (min, max) => fc.integer({ min, max }).map(String);
  const orAny = (part) => fc.oneof(fc.constant("*"), part);
  const range = fc.tuple(number(0, 7), number(0, 7)).map((ends) => [...new Set(ends.sort())].join("-"));
  const days = fc.array(range, { minLength: 1, maxLength: 3 }).map(String);
  const minutes = fc.oneof(
    number(0, 59),
    number(1, 30).map((step) => `*/${step}`),
  );
  const crons = fc.tuple(minutes, orAny(number(0, 23)), orAny(number(1, 28)), fc.constant("*"), orAny(days));
  await fc.assert(
    fc.property(crons, (fields) => {
      const rhythm = rhythmOf(fields.join(" "));
      fc.pre(rhythm !== undefined);
      expect(timesOf(cronOf(rhythm))).toEqual(timesOf(fields.join(" ")));
    }),
    { seed: 1 },
  );
});
