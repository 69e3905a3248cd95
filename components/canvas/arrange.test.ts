import * as fc from "fast-check";
import { expect, test } from "vitest";
import { arrange, NODE } from "./arrange.ts";
import { spotAfter } from "./positions.ts";

const link = (from: string, to: string) => ({ from, to, kind: "dependsOn" as const });
const overlap = (a, b) => Math.abs(a.x - b.x) < NODE.width && Math.abs(a.y - b.y) < NODE.height;
const anyOverlap = (points) => points.some((a, index) => points.slice(index + 1).some((b) => overlap(a, b)));

test.each([20, 1000])("of %i steps, each stands clear of the others and right of what it depends on", async (size) => {
  const ids = Array.from({ length: size }, (_, index) => ["constructor", "__proto__"][index] ?? `s${index}`);
  const pairs = fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), { maxLength: 2 * size, size: "max" });
  const property = fc.property(pairs, (drawn) => {
    const links = drawn.filter(([a, b]) => a < b).map(([a, b]) => link(ids[a], ids[b]));
    const positions = arrange(ids, links);
    expect([...positions.keys()].sort()).toEqual(ids.toSorted());
    expect(links.filter(({ from, to }) => positions.get(from).x >= positions.get(to).x)).toEqual([]);
    expect(anyOverlap([...positions.values()])).toBe(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test.each([3, 300])("a cycle of %i steps is laid out too", (size) => {
  const ids = Array.from({ length: size }, (_, index) => `s${index}`);
  const positions = arrange(
    ids,
    ids.map((id, index) => link(id, ids[(index + 1) % size])),
  );
  expect(positions.size).toBe(size);
  expect(anyOverlap([...positions.values()])).toBe(false);
});

test("a free spot covers no step", async () => {
  const points = fc.array(fc.record({ x: fc.nat(900), y: fc.nat(900) }));
  const property = fc.property(points, fc.constantFrom("0", undefined), (taken, after) => {
    const spot = spotAfter(new Map(taken.map((point, index) => [String(index), point])), after);
    expect(taken.filter((point) => overlap(point, spot))).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});
