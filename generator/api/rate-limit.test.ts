import { afterEach, expect, test, vi } from "vitest";
import { guarded } from "./guard.ts";
import { CLIENT_HEADER, rateLimitIn } from "./rate-limit.ts";

const route = guarded(() => new Response(), { costly: true });
const ask = (client, more = {}) =>
  route(new Request("http://localhost/", { headers: { [CLIENT_HEADER]: client, ...more } }));
const statusesOf = async (length, ...args) =>
  (await Promise.all(Array.from({ length }, () => ask(...args)))).map(({ status }) => status);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test("each client has a burst of 100, and is served again after Retry-After", async () => {
  vi.useFakeTimers();
  expect(await statusesOf(100, "ann")).toEqual(Array(100).fill(200));
  const refused = await ask("ann");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "10"]);
  expect((await refused.json()).problems[0].message).toContain("100 requests in 10 s");
  expect(await statusesOf(1, "bob")).toEqual([200]);
  vi.advanceTimersByTime(10_000);
  expect(await statusesOf(1, "ann")).toEqual([200]);
});

test("the operator sets it, and another site's page cannot use it up", async () => {
  vi.stubEnv("GANTRY_RATE_LIMIT", "2/60s");
  expect(await statusesOf(3, "ann", { origin: "https://elsewhere.example" })).toEqual([403, 403, 403]);
  expect(await statusesOf(3, "ann")).toEqual([200, 200, 429]);
  vi.stubEnv("GANTRY_RATE_LIMIT", "off");
  expect(await statusesOf(200, "ann")).not.toContain(429);
});

test.each(["100", "0/10s", "10/0s", "10/1m", "none"])("the setting %s is explained", (setting) => {
  expect(() => rateLimitIn(setting)).toThrow(/GANTRY_RATE_LIMIT.*100\/10s/);
});
