import { expect, test } from "vitest";
import { flow, onboarding, projectText, say } from "../../testing/projects.ts";
import { inWorker, LANES, laneOf } from "./lanes.ts";

const stepsOf = (length) => Array.from({ length }, (_, index) => say(`s${index}`, `{{[${index}].join()}}`));
const large = projectText(["a", "b", "c"].map((name) => flow(name, stepsOf(2000))));

test.each([
  { given: onboarding, want: "small" },
  { given: 'cron: "0 9 * * *"\ntext: "Hi, *all* of you"', want: "small" },
  { given: large, want: "large" },
  { given: "a: &a [1]\nb: [*a, *a]", want: "large" },
  { given: "a: &a [1]\r\nb:\r\n  *a", want: "large" },
])("project %# takes the $want lane", ({ given, want }) => {
  expect(laneOf(given)).toBe(LANES[want]);
});

test("a small project is answered while large ones wait for their lane", async () => {
  await inWorker("validate", onboarding);
  const ended = [];
  const jobs = [...Array(3 * LANES.large.workers).fill(large), onboarding];
  await Promise.all(jobs.map(async (text) => ended.push([text === large, (await inWorker("validate", text)).ok])));
  expect(ended[0]).toEqual([false, true]);
});

test.each([
  { lane: { seconds: 0.001 }, want: /limit of 0.001 s/ },
  { lane: { megabytes: 24 }, want: /limit of 24 MB of memory/ },
])("a project past $lane is refused by name", async ({ lane, want }) => {
  const refused = inWorker("generate", large, { ...LANES.large, ...lane });
  await expect(refused).rejects.toMatchObject({ status: 413, message: expect.stringMatching(want) });
});

test("a lane works again after a worker was ended", async () => {
  const lane = { ...LANES.large, seconds: 0.001 };
  await expect(inWorker("generate", large, lane)).rejects.toThrow(/limit/);
  lane.seconds = 60;
  expect(await inWorker("validate", onboarding, lane)).toEqual({ ok: true, problems: [] });
});

test("a full queue says when to come back", async () => {
  const lane = { ...LANES.large, workers: 1, waiting: 1 };
  const endings = await Promise.allSettled([1, 2, 3].map(() => inWorker("validate", onboarding, lane)));
  expect(endings.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
  expect(endings[2].reason).toMatchObject({ status: 503, retryAfterSeconds: 5 });
});
