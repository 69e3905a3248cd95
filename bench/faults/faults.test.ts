import { expect, test } from "vitest";
import { bin } from "../../generator/runtime/store/postgres/testing/fixture.ts";
import { scratchFolder } from "../../generator/runtime/store/testing/folder.ts";
import { judge } from "./judge.ts";
import { buildServer } from "./project.ts";
import { runFaults } from "./run.ts";

const faultsOf = ({ wrong }) => Object.keys(wrong).filter((name) => wrong[name] !== 0);

test.skipIf(!bin)(
  "three servers lose and repeat nothing through kills and a crash of PostgreSQL",
  { timeout: 360_000 },
  async () => {
    const size = {
      seed: "1",
      triggers: 150,
      perSecond: 40,
      kills: 2,
      freezes: 0,
      outages: [{ how: "crash", ms: 200 }],
    };
    const outcome = await runFaults(await buildServer(scratchFolder()), bin, size);
    expect(faultsOf(outcome), outcome.log).toEqual([]);
    expect(Math.min(outcome.times, outcome.statuses.get(429), outcome.statuses.get(502))).toBeGreaterThan(0);
  },
);

const run = (n, count?, errors?) => ({ input: { args: { n } }, result: { status: "ok", output: { count }, errors } });
const SOUND = {
  triggers: 2,
  times: ["noon"],
  runs: [run(0, 0), run(1, 1, [{ step: "post", message: "The outcome is unknown" }]), run("noon")],
  messages: ["send 0", "post 0", "send 1", "send noon"],
  counters: [2],
};

test.each([
  [{}, []],
  [{ runs: SOUND.runs.slice(1) }, ["Accepted triggers whose run did not finish"]],
  [{ runs: [...SOUND.runs, run(0, 2)] }, ["Triggers that ran twice"]],
  [{ messages: [...SOUND.messages, "post 0"] }, ["Writes repeated"]],
  [{ messages: SOUND.messages.slice(1) }, ["Writes neither made nor reported as unknown"]],
  [{ counters: [1] }, ["State updates lost or doubled"]],
  [{ runs: SOUND.runs.with(0, run(0, 1)) }, ["Values of a counter that two runs read"]],
  [{ runs: SOUND.runs.slice(0, 2) }, ["Scheduled times missed"]],
  [{ runs: [...SOUND.runs, run("noon")] }, ["Scheduled times fired twice"]],
])("the judge finds fault %#", (change, want) => {
  expect(faultsOf(judge({ ...SOUND, ...change }))).toEqual(want);
});
