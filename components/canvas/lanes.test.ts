import { expect, test } from "vitest";
import { NODE } from "./arrange.ts";
import { lanesBetween } from "./lanes.ts";

const [from, to] = [
  { x: 0, y: 0 },
  { x: 1000, y: 0 },
];
const lane = (left: number, y: number, right = left + NODE.width) => ({ left, right, y });

test.each([
  { given: [], want: [] },
  { given: [{ x: 300, y: 200 }], want: [lane(300, 38)] },
  { given: [{ x: 300, y: 10 }], want: [lane(300, -4)] },
  {
    given: [
      { x: 300, y: 10 },
      { x: 320, y: -70 },
    ],
    want: [lane(300, 100, 320 + NODE.width)],
  },
  {
    given: [
      { x: 600, y: -10 },
      { x: 300, y: 10 },
    ],
    want: [lane(300, -4), lane(600, 80)],
  },
])("passes the steps at $given by the nearest gap", ({ given, want }) => {
  expect(lanesBetween(from, to, [from, to, ...given])).toEqual(want);
});
