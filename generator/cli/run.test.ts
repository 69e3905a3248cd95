import { expect, test, vi } from "vitest";
import { runCommand } from "./run.ts";

// The threaded evaluator needs the command's bundle.
vi.mock("../../lib/expression/threaded.ts", async () => ({
  createThreadedEvaluator: (await import("../../lib/expression/sandbox.ts")).createEvaluator,
}));

async function run(example: string, ...argv: string[]) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const code = await runCommand([`examples/${example}.yaml`, ...argv]);
    return { code, text: log.mock.calls.join("\n"), result: JSON.parse(log.mock.lastCall[0]) };
  } finally {
    log.mockRestore();
  }
}

test("a command's event is changed with --event, and its wait takes no time", async () => {
  const { code, result, text } = await run("timed-mute", "mute_for_a_while", "--event", '{"text": "@carla 14d"}');
  expect([code, result.output]).toEqual([0, { reply: "carla is muted for 14d." }]);
  expect(text).toMatch(/ok +unmute/);
});

test.each(["2", "event", "IPostUserCreated"])("--trigger %s starts from that sample event", async (trigger) => {
  expect((await run("onboarding", "onboard_user", "--trigger", trigger)).result.output.room).toBe("onboarding-erin");
});

test("an event that the filter turns away runs nothing", async () => {
  const { result } = await run("word-filter", "filter_message", "--event", '{"room": {"type": "p"}}');
  expect(result).toMatchObject({ status: "declined", errors: [{ step: "trigger.when" }] });
});

test("it says what a run stored", async () => {
  expect((await run("greet-once", "greet_once")).text).toContain('It stored {"greeted":true}');
});

test.each([
  { given: ["onboarding", "onboard_user", "--trigger", "webhook"], want: "It has 2 (IPostUserCreated)" },
  { given: ["idle-channels", "find_idle_channels", "--event", "{}"], want: "No event starts" },
  { given: ["onboarding", "onboard_user", "--event", "[]"], want: "--event must be a JSON object" },
  { given: ["onboarding", "onboard_user", "--trigger", "2", "--live"], want: "Leave out --live" },
])("$given is refused", async ({ given: [example, ...argv], want }) => {
  await expect(run(example, ...argv)).rejects.toThrow(want);
});
