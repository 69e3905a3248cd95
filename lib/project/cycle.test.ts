import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cycleReason } from "./cycle.ts";
import type { Edge } from "./edges.ts";

const edge = (from: unknown, to: unknown): Edge => ({ from: `s${from}`, to: `s${to}`, kind: "dependsOn" });

/** Steps that wait for nothing are taken away until none is left, or only those that a cycle holds. */
function hasCycle(edges: Edge[]): boolean {
  const rest = edges.filter(({ from }) => edges.some(({ to }) => to === from));
  return rest.length > 0 && (rest.length === edges.length || hasCycle(rest));
}

test("refuses exactly the links that close a cycle", async () => {
  const pair = fc.tuple(fc.nat(7), fc.nat(7));
  const property = fc.property(fc.array(pair), pair, (pairs, [from, to]) => {
    const edges = pairs.filter(([a, b]) => a < b).map(([a, b]) => edge(a, b));
    expect(cycleReason(edges, `s${from}`, `s${to}`) !== undefined).toBe(hasCycle([...edges, edge(from, to)]));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("shortens a long way", () => {
  const chain = Array.from({ length: 2000 }, (_, index) => edge(index, index + 1));
  expect(cycleReason(chain, "s2000", "s0")).toContain("(s0 → s1 → s2 → s3 → … → s1998 → s1999 → s2000)");
});
