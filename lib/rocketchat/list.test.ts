import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ok, range, read, START, scripted } from "./testing/scripted.ts";

const routes = {
  list: read("list", { list: { key: "items", by: "offset" } }),
  history: read("history", { list: { key: "items", by: "time" } }),
};
const entries = (length) => range(length, (index) => ({ _id: `e${index}` }));
const pageOf = (all, { offset = 0, count }, cap) => all.slice(+offset, +offset + Math.min(+count || 50, cap));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const seeded = { seed: 7, numRuns: 300 };

function lister(all, { cap = 100, hasTotal = true, onRequest = (_index) => {} } = {}) {
  return scripted(routes, ({ query }, index) => {
    onRequest(index);
    const items = pageOf(all, query, cap);
    return ok({ items, ...(hasTotal && { count: items.length, offset: +(query.offset ?? 0), total: all.length }) });
  });
}

describe("by offset", () => {
  test("any cap, offset and count give that slice of the list", async () => {
    const given = fc.record({
      length: fc.nat(260),
      cap: fc.integer({ min: 1, max: 100 }),
      hasTotal: fc.boolean(),
      offset: optional(fc.nat(120)),
      count: optional(fc.nat(300)),
    });
    const holds = async ({ length, offset, count, ...server }) => {
      const items = entries(length).slice(offset).slice(0, count);
      const figures = server.hasTotal && { count: items.length, offset: offset ?? 0, total: length };
      const response = await lister(entries(length), server).call("list", { offset, count });
      expect(response).toEqual({ items, ...figures, success: true });
    };
    await fc.assert(fc.property(given, holds), seeded);
  });

  test.each(["added", "removed"])("while items are %s, each that stays comes once", async (change) => {
    const changes = fc.array(fc.record({ atRequest: fc.integer({ min: 1, max: 14 }), place: fc.nat(40) }));
    const holds = async (edits) => {
      const all = entries(60);
      const onRequest = (index) => {
        for (const [serial, { atRequest, place }] of edits.entries()) {
          if (atRequest !== index) continue;
          if (change === "added") all.splice(place, 0, { _id: `new${serial}` });
          else all.splice(place, 1);
        }
      };
      const { items, count, total } = await lister(all, { cap: 7, onRequest }).call("list", {});
      const ids = items.map(({ _id }) => _id);
      expect(all.filter(({ _id }) => _id.startsWith("e") && !ids.includes(_id))).toEqual([]);
      expect([new Set(ids).size, count, total]).toEqual([ids.length, ids.length, ids.length]);
    };
    await fc.assert(fc.property(changes, holds), seeded);
  });

  test.each([
    { given: { length: 80, count: undefined }, want: 1 },
    { given: { length: 250, count: undefined }, want: 3 },
    { given: { length: 950, count: 130 }, want: 2 },
  ])("$given takes $want requests", async ({ given, want }) => {
    const { call, requests } = lister(entries(given.length));
    await call("list", { count: given.count });
    expect(requests).toHaveLength(want);
  });

  test("the pages after the first are fetched side by side", async () => {
    const { call, clock } = scripted(routes, async ({ query }) => {
      await new Promise((done) => clock.after(100, done));
      return ok({ items: pageOf(entries(900), query, 100), total: 900 });
    });
    expect([(await call("list", {})).items.length, clock.now() - START]).toEqual([900, 200]);
  });

  test.each([
    { given: true, want: 1 },
    { given: false, want: 101 },
  ])("past 10,000 items it fails; with a total ($given) after $want requests", async ({ given, want }) => {
    const { call, requests } = lister(entries(10_001), { hasTotal: given });
    await expect(call("list", {})).rejects.toThrow(/10,000.*count: all/);
    expect(requests).toHaveLength(want);
    expect((await call("list", { count: "all" })).items).toHaveLength(10_001);
    expect((await call("list", { offset: 1 })).items).toHaveLength(10_000);
  });

  test("a total that counts hidden items ends the list, and is put right", async () => {
    const isVisible = (_, index) => index % 3 !== 0;
    const visible = entries(250).filter(isVisible);
    const all = entries(250).map((entry, index) => isVisible(entry, index) && entry);
    const { call } = scripted(routes, ({ query }) =>
      ok({ items: pageOf(all, query, 100).filter(Boolean), total: 250 }),
    );
    expect(await call("list", {})).toMatchObject({ items: visible, total: visible.length });
  });
});

describe("by time", () => {
  const iso = (second) => (second === undefined ? undefined : new Date(START + second * 1000).toISOString());
  const messagesAt = (seconds) =>
    seconds.toSorted((a, b) => b - a).map((at, index) => ({ _id: `m${index}`, ts: iso(at) }));
  const between = (all, { oldest, latest, inclusive }) =>
    all.filter(({ ts }) =>
      String(inclusive) === "true" ? !(ts < oldest || ts > latest) : !(ts <= oldest || ts >= latest),
    );

  test("shared times, bounds and new messages lose and double nothing", async () => {
    const given = fc.record({
      seconds: fc.array(fc.nat(12), { maxLength: 60, size: "max" }),
      cap: fc.integer({ min: 1, max: 9 }),
      bounds: fc.record({
        oldest: optional(fc.nat(6)).map(iso),
        latest: optional(fc.nat(13)).map(iso),
        inclusive: optional(fc.boolean()),
      }),
      offset: optional(fc.nat(9)),
      count: optional(fc.nat(40)),
    });
    const holds = async ({ seconds, cap, bounds, offset, count }) => {
      const all = messagesAt(seconds);
      const want = between(all, bounds).slice(offset).slice(0, count);
      const { call } = scripted(routes, ({ query }, index) => {
        if (index > 0) all.unshift({ _id: `new${index}`, ts: iso(100 + index) });
        return ok({ items: pageOf(between(all, query), query, cap) });
      });
      expect(await call("history", { ...bounds, offset, count })).toEqual({ items: want, success: true });
    };
    await fc.assert(fc.property(given, holds), seeded);
  });

  test("past 10,000 messages it fails", async () => {
    const all = messagesAt(range(10_001));
    const { call } = scripted(routes, ({ query }) => ok({ items: pageOf(between(all, query), query, 100) }));
    await expect(call("history", {})).rejects.toThrow("10,000");
  });
});

describe.each(["list", "history"])("%s on a server that ignores paging", (operation) => {
  const always = (length, total?) => {
    const items = range(length, (index) => ({ _id: `e${index}`, ts: new Date(START - index).toISOString() }));
    return scripted(routes, () => ok({ items, total }));
  };

  test.each([3, 130])("gives all %i items", async (length) => {
    expect((await always(length).call(operation, { count: "all" })).items).toHaveLength(length);
  });

  test.each([undefined, 250])("fails rather than cut a list with the total %s", async (total) => {
    await expect(always(100, total).call(operation, {})).rejects.toThrow("same page again");
  });
});

test.each([-1, 1.5, "many", true])("%s is no count", async (count) => {
  await expect(lister([]).call("list", { count })).rejects.toThrow('"count" must be a whole number');
});
