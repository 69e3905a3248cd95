import { afterEach, expect, test, vi } from "vitest";
import { flow, pause, say } from "../testing/plans.ts";
import { place } from "./testing/in-process.ts";

afterEach(() => vi.useRealTimers());

const at = (cron, timeZone = "UTC") => ({ type: "schedule", cron, timeZone, params: { time: "{{event.time}}" } });
const ticks = (triggers, ...steps) => [flow("ticks", [say("a", "{{params.time}}"), ...steps], { triggers })];

function startAt(time) {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"], now: new Date(time) });
  return place();
}

/** Sets the clock, and lets each timer fire a few times. */
async function jumpTo(time) {
  vi.setSystemTime(new Date(time));
  for (let seconds = 0; seconds < 24; seconds += 2) {
    vi.advanceTimersByTime(2000);
    for (let turns = 0; turns < 12; turns++) await new Promise(setImmediate);
  }
}

async function everyHalfHour(from, count) {
  for (let n = 1; n <= count; n++) await jumpTo(Date.parse(from) + n * 1_800_000);
}

const short = (times) => times.map((time) => time.slice(11, 16));

test.each([
  ["a time that the spring skips", "30 2 * * *", "2027-03-27T23:30Z", ["01:00"]],
  ["a time that the autumn repeats", "30 2 * * *", "2027-10-30T23:30Z", ["00:30"]],
  ["each hour in the autumn", "0 * * * *", "2027-10-30T23:30Z", ["00:00", "01:00", "02:00"]],
  ["the morning after a change", "0 4 * * *", "2027-03-27T23:30Z", ["02:00"]],
])("%s fires once, on two servers", async (_, cron, from, want) => {
  const { serve, workspace } = startAt(from);
  const workflows = ticks([at(cron, "Europe/Berlin")]);
  await serve(workflows);
  await serve(workflows);
  await everyHalfHour(from, 6);
  expect(short(workspace.posted)).toEqual(want);
});

test("the times missed in a downtime give one run, and those before the first start none", async () => {
  const { serve, workspace } = startAt("2027-01-04T12:00Z");
  const workflows = ticks([at("0 9 * * *")]);
  for (const time of ["2027-01-04T12:00Z", "2027-01-09T12:00Z", "2027-01-09T13:00Z"]) {
    vi.setSystemTime(new Date(time));
    const { stop } = await serve(workflows);
    await jumpTo(time);
    await stop();
  }
  expect(workspace.posted).toEqual(["2027-01-09T09:00:00.000Z"]);
});

test("scheduled runs never overlap: the times that come meanwhile give one run afterwards", async () => {
  const { serve, workspace } = startAt("2027-01-04T11:59Z");
  await serve(ticks([at("*/30 * * * *")], pause("w", "80m", "a"), say("b", "2027-01-04Tended", "w")));
  await everyHalfHour("2027-01-04T11:30Z", 5);
  expect(short(workspace.posted)).toEqual(["12:00", "ended", "13:30"]);
});

test("two schedules of one workflow that meet both run", async () => {
  const { serve, workspace } = startAt("2027-01-04T08:59Z");
  await serve(ticks([at("0 9 * * *"), at("0 10 * * *", "Europe/Berlin"), { ...at("0 9 * * *"), when: "false" }]));
  await everyHalfHour("2027-01-04T08:30Z", 2);
  expect(short(workspace.posted)).toEqual(["09:00", "09:00"]);
});

test("a server without --http runs no schedule", async () => {
  const { serve, workspace } = startAt("2027-01-04T08:59Z");
  await serve(ticks([at("* * * * *")]), { http: false });
  await everyHalfHour("2027-01-04T08:30Z", 2);
  expect(workspace.posted).toEqual([]);
});
