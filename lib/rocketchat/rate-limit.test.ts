import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { failureOf, ok, range, read, refusal, START, scripted, write } from "./testing/scripted.ts";

const MINUTE = 60_000;
const routes = { post: write("post"), look: read("look") };
const tooMany = (headers) => ({ ...refusal("error-too-many-requests", 429), headers });

/** Takes ten posts a minute. `tells` is whether its other replies carry the headers too. */
function limited({ skew = 0, tells = true } = {}) {
  const seen = { accepted: [], refused: 0 };
  let reset = 0;
  let used = 0;
  const client = scripted(routes, async ({ name, at, json }) => {
    if (name !== "post") return ok();
    const now = at + skew;
    if (now > reset) [reset, used] = [now + MINUTE, 0];
    const isTaken = ++used <= 10;
    const headers = {
      "x-ratelimit-reset": reset,
      "x-ratelimit-remaining": Math.max(10 - used, 0),
      date: new Date(now).toUTCString(),
    };
    if (isTaken) seen.accepted.push(json.index);
    else seen.refused++;
    await new Promise((done) => client.clock.after(20, done));
    return isTaken ? ok({}, tells ? headers : {}) : tooMany(headers);
  });
  const postAll = (length) => Promise.all(range(length, (index) => client.open().call("post", { index })));
  return { ...client, seen, postAll, elapsed: () => client.clock.now() - START };
}

test.each([0, 45_000, -45_000, 3_600_000])("runs share a limit, with the server's clock off by %i ms", async (skew) => {
  const { seen, postAll, elapsed } = limited({ skew });
  await postAll(35);
  // Only the first burst, sent before any reply told of a limit, is refused.
  expect(seen).toEqual({ accepted: range(35), refused: 25 });
  expect(elapsed()).toBeGreaterThan(3 * MINUTE);
  expect(elapsed()).toBeLessThan(3 * MINUTE + 4000);
});

test("a limit that is known is never hit", async () => {
  const { seen, postAll } = limited();
  await postAll(1);
  await postAll(30);
  expect([seen.accepted.length, seen.refused]).toEqual([31, 0]);
});

test("when only a 429 tells of the limit, requests return a few at a time", async () => {
  const { seen, postAll, requests } = limited({ tells: false });
  await postAll(60);
  expect(seen.accepted).toEqual(range(60));
  expect(requests.filter(({ at }) => at === requests[60].at)).toHaveLength(1);
  // The first burst, and then one request a window.
  expect(seen.refused).toBe(50 + 4);
});

test("another route does not wait", async () => {
  const { postAll, call, elapsed } = limited();
  await postAll(10);
  await call("look", {});
  expect(elapsed()).toBe(20);
});

test.each([
  { given: {}, want: [510, 1520, 3530] },
  { given: { "x-ratelimit-reset": START - 5 }, want: [510, 1520, 3530] },
  { given: { "retry-after": 2 }, want: [2010, 4020, 6030] },
])("a 429 with $given is tried again after $want ms", async ({ given, want }) => {
  const { call, requests } = scripted(routes, (_, index) => (index < 3 ? tooMany(given) : ok()));
  await call("post", {});
  expect(requests.slice(1).map(({ at }) => at - START)).toEqual(want);
});

test("a limit that never lifts fails the call", async () => {
  await expect(scripted(routes, () => tooMany({})).call("post", {})).rejects.toThrow("error-too-many-requests");
});

test("an abort ends the waits of its own run, and leaves nothing behind", async () => {
  const { postAll, open, seen, clock } = limited();
  await postAll(10);
  const stop = new AbortController();
  const workspace = open(stop.signal);
  const waiting = range(16, () => failureOf(workspace.call("post", {})));
  await Promise.resolve();
  expect(getEventListeners(stop.signal, "abort")).toHaveLength(1);
  stop.abort("stopped");
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(["stopped"]));
  expect([clock.timers.size, getEventListeners(stop.signal, "abort")]).toEqual([0, []]);
  await postAll(1);
  expect(seen.accepted).toHaveLength(11);
});
