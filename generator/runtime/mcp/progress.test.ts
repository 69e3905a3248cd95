import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HEARTBEAT_MS, reportProgress, THROTTLE_MS } from "./progress.ts";

let sent;
const notify = async ({ params }) => void sent.push([params.progress, params.message]);
const report = (more) => ({ step: "send", within: [], status: "ok", ...more });

beforeEach(() => {
  vi.useFakeTimers();
  sent = [];
});
afterEach(() => vi.useRealTimers());

test("a call without a token costs no timer", () => {
  expect([reportProgress({ notify }), vi.getTimerCount()]).toEqual([undefined, 0]);
});

test("a burst sends its first report and its last", () => {
  const progress = reportProgress({ _meta: { progressToken: 0 }, notify });
  for (let item = 0; item < 100; item++) progress.onStep(report({ item, items: 100, within: ["outer"] }));
  vi.advanceTimersByTime(5 * THROTTLE_MS);
  expect(sent).toEqual([
    [1, "outer > send, item 1 of 100: ok"],
    [2, "outer > send, item 100 of 100: ok"],
  ]);
});

test("a long wait has a heartbeat, until the call ends", () => {
  const progress = reportProgress({ _meta: { progressToken: "t" }, notify });
  vi.advanceTimersByTime(HEARTBEAT_MS);
  progress.onStep(report({ status: "skipped" }));
  progress.onStep(report({}));
  progress.stop();
  vi.advanceTimersByTime(3 * HEARTBEAT_MS);
  expect(sent).toEqual([
    [1, "Still running"],
    [2, "send: skipped"],
  ]);
});
