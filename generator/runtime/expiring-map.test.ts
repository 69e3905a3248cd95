import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ExpiringMap } from "./expiring-map.ts";

let dropped: string[];
let map: ExpiringMap<string>;

beforeEach(() => {
  vi.useFakeTimers();
  dropped = [];
  map = new ExpiringMap({ size: 2, lifetimeMs: 100, onDrop: (value) => dropped.push(value) });
});
afterEach(() => vi.useRealTimers());

test("the value that was set longest ago makes room", () => {
  for (const key of ["a", "b", "a", "c"]) map.set(key, key);
  expect([dropped, map.get("a"), map.get("b"), map.get("c")]).toEqual([["b"], "a", undefined, "c"]);
});

test("a value expires unless it is set again", () => {
  for (const key of ["a", "b"]) map.set(key, key);
  vi.advanceTimersByTime(60);
  map.set("a", "a");
  vi.advanceTimersByTime(60);
  expect([dropped, map.get("a")]).toEqual([["b"], "a"]);
});

test("a deleted value leaves no timer, and is not reported", () => {
  map.set("a", "a");
  map.delete("a");
  expect([vi.getTimerCount(), dropped]).toEqual([0, []]);
});
